package dev.loadstone.service.rename;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.service.catalog.ActiveModel;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.CatalogRenames;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.catalog.ModelRename;
import dev.loadstone.service.chain.Chains;
import dev.loadstone.service.load.state.ActiveLoads;
import dev.loadstone.service.rename.RenamePreview.Change;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.util.DigestUtils;

/** Renames an object or a field, with all that uses it and all that is stored under its name. */
@Service
@RequiresModeler
public class Renames {

    private final Catalog catalog;
    private final Drafts drafts;
    private final CatalogRenames catalogRenames;
    private final ActiveLoads loads;
    private final Chains chains;
    private final ConnectionSource database;

    private record Plan(ModelRename change, List<Rename> steps, RenamePreview preview) {}

    Renames(
            Catalog catalog,
            Drafts drafts,
            CatalogRenames catalogRenames,
            ActiveLoads loads,
            Chains chains,
            LoadConnections database) {
        this.catalog = catalog;
        this.drafts = drafts;
        this.catalogRenames = catalogRenames;
        this.loads = loads;
        this.chains = chains;
        this.database = database;
    }

    /** Changes nothing. A name that cannot be given is refused; all other obstacles are the preview's problems. */
    public RenamePreview preview(RenameRequest request) {
        return plan(request).preview();
    }

    /**
     * Does what the preview with this token has shown, all or nothing.
     *
     * @throws Conflict if that is no longer what it would do, or a load, a run or a report is in the way
     */
    public RenamePreview apply(RenameRequest request, String token) {
        Plan plan = plan(request);
        RenamePreview preview = plan.preview();
        if (!preview.token().equals(token)) {
            throw new Conflict(CatalogRenames.OUTDATED);
        }
        if (!preview.problems().isEmpty()) {
            throw new Refusal(preview.problems());
        }
        RenameTransaction work = new RenameTransaction(
                plan.change(), plan.steps(), catalog.checker().usage());
        List<Name> dtps = work.dtpsInTheWay();
        catalogRenames.commit(
                plan.change(),
                plan.steps(),
                commit -> chains.whileNoRunStarts(() -> loads.whileAllIdle(dtps, commit)),
                work::run);
        return preview;
    }

    private Plan plan(RenameRequest request) {
        ModelAccess.requireToChange(request.object().kind());
        ActiveModel active = catalog.active();
        Rename rename = RenameRequests.resolve(request, active.model(), drafts);
        RenamePlanner planner = new RenamePlanner(active, drafts.workspace().drafted(), catalog.checker(), rename);
        ModelRename change = planner.change();
        Optional<Rename> makingWay = catalogRenames.makingWayFor(rename);
        List<Change> changes = changesOf(change);
        RenamePreview preview = database.inTransaction(connection -> new RenamePreview(
                rename,
                changes,
                new RenameNotices(change, makingWay).all(connection),
                Stream.concat(planner.problems().stream(), RenameTransaction.obstacles(connection, change).stream())
                        .toList(),
                tokenOf(rename, active, changes)));
        return new Plan(
                change, Stream.concat(makingWay.stream(), Stream.of(rename)).toList(), preview);
    }

    private static List<Change> changesOf(ModelRename change) {
        Stream<Change> active = change.changed().stream()
                .map(old -> new Change(old.id(), null, ModelYaml.write(old), ModelYaml.write(change.successorOf(old))));
        Stream<Change> drafted = change.changedDrafts().stream().map(edit -> {
            Draft draft = Objects.requireNonNull(edit.base().draft());
            return new Change(
                    edit.id(),
                    draft.savedBy(),
                    ModelYaml.write(draft.definition()),
                    ModelYaml.write(edit.definition()));
        });
        return Stream.concat(active, drafted).toList();
    }

    /** Any activation makes another token, but of the drafts only those that the rename changes. */
    private static String tokenOf(Rename rename, ActiveModel active, List<Change> changes) {
        String shown =
                List.of(rename, new TreeMap<>(active.versions()), changes).toString();
        return DigestUtils.md5DigestAsHex(shown.toUpperCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8));
    }
}
