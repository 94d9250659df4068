package dev.loadstone.service.load.plan;

import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.load.history.EarlierLoads;
import dev.loadstone.service.load.history.LogicHistory;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.request.RequestLog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Finds out, in a request's snapshot, what its before images can rely on. */
@Component
public class ImagePlanner {
    private final RequestLog requests;
    private final LogicHistory history;

    /**
     * What a request reads, or has read.
     *
     * @param request 0 for one that is only simulated
     * @param ofStack whether its rows are those of the error stack
     */
    public record Reading(
            long request, Scope scope, Map<Name, Selection> filter, boolean ofStack, boolean ofPartition) {}

    ImagePlanner(RequestLog requests, LogicHistory history) {
        this.requests = requests;
        this.history = history;
    }

    public ImageTerms terms(Connection connection, PreparedLoad load, Reading reading) throws SQLException {
        ImageLogic logic = load.program().images();
        DtpDefinition dtp = load.dtp();
        boolean acceptsInexact = dtp.beforeImages() == DtpDefinition.BeforeImages.BW;
        NegatedSources negated = NegatedSources.of(connection, load, reading);
        boolean keeps = logic.contributions().areKeptBy(dtp);
        // Images that pass as they are cancel their rows only while the logic makes the same of them.
        boolean repeatsLogic = dtp.mode() == DtpDefinition.Mode.DELTA
                && !acceptsInexact
                && !logic.changeLogs().isEmpty()
                && logic.passesImagesAsTheyAre()
                && logic.addsUp();
        if (!keeps && !repeatsLogic) {
            return new ImageTerms(false, false, 0, null, false, acceptsInexact, negated.fields(), negated.unmarked());
        }
        EarlierLoads earlier = EarlierLoads.of(connection, load, reading.request(), keeps);
        boolean mayTakeBack = !earlier.isEmpty() && !reading.ofPartition();
        boolean filterChanged =
                mayTakeBack && !reading.ofStack() && earlier.hadOtherFilter(connection, reading.filter());
        return new ImageTerms(
                keeps,
                mayTakeBack,
                earlier.keptSince(),
                mayTakeBack ? earlier.whyNotRepeatable(connection, requests, history, filterChanged) : null,
                filterChanged,
                acceptsInexact,
                negated.fields(),
                negated.unmarked());
    }

    /** The cut that a request starts with. Where it may read several images of a key, those share a package. */
    public static PackageCut firstCut(Connection connection, PreparedLoad load, boolean ofStack) throws SQLException {
        PackageCut cut = PackageCut.first(load.dtp(), load.program());
        ImageLogic logic = load.program().images();
        if (!logic.contributions().areKeptBy(load.dtp()) || !(ofStack || mayPartImages(connection, load))) {
            return cut;
        }
        // A row can move between semantic keys, so cutting by both could put all rows into one package.
        boolean needsSemanticKey = logic.facts().combinesRows().isPresent();
        return new PackageCut(needsSemanticKey ? cut.fields() : List.of(), false, true);
    }

    /** A publication's before image stays with its after image, unless a semantic key parts them. */
    private static boolean mayPartImages(Connection connection, PreparedLoad load) throws SQLException {
        for (StoreDefinition store : load.program().images().changeLogs()) {
            List<Publication> changing = dueOf(connection, load, store).stream()
                    .filter(publication -> publication.changes().changed() > 0)
                    .toList();
            if ((changing.size() > 1 || !load.dtp().semanticKey().isEmpty())
                    && changing.stream().anyMatch(ImagePlanner::hasBeforeImages)
                    && !DeltaLedger.taken(connection, load.dtp().name(), store.name())
                            .isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasBeforeImages(Publication publication) {
        return publication.changes().updated() + publication.changes().deleted() > 0;
    }

    static List<Publication> dueOf(Connection connection, PreparedLoad load, StoreDefinition store)
            throws SQLException {
        Set<Long> taken = DeltaLedger.taken(connection, load.dtp().name(), store.name());
        return Publications.of(connection, store.name()).stream()
                .filter(publication -> !taken.contains(publication.number()))
                .toList();
    }
}
