package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** The catalog's part of a rename: versions, drafts and passwords. For trusted code: it checks no role. */
@Service
public class CatalogRenames {

    public static final String OUTDATED = "The model has changed since the preview. Look at the preview again.";

    private static final List<String> TABLES = List.of("model_version", "model_draft", "model_former_draft");
    private static final String FORMER = "_FORMER";

    private final Catalog catalog;
    private final Activator activator;
    private final WorkingCopies copies;
    private final VersionRepository versions;
    private final ConnectionPasswords passwords;
    private final RenameLog log;
    private final JdbcTemplate jdbc;

    @FunctionalInterface
    public interface Work {
        void run(Connection transaction) throws SQLException;
    }

    CatalogRenames(
            Catalog catalog,
            Activator activator,
            WorkingCopies copies,
            VersionRepository versions,
            ConnectionPasswords passwords,
            RenameLog log,
            JdbcTemplate jdbc) {
        this.catalog = catalog;
        this.activator = activator;
        this.copies = copies;
        this.versions = versions;
        this.passwords = passwords;
        this.log = log;
        this.jdbc = jdbc;
    }

    /**
     * If a deleted object or a removed field has had the new name: the rename that moves its traces aside, so that the
     * two histories stay apart.
     */
    public Optional<Rename> makingWayFor(Rename rename) {
        Set<Name> used = rename.isOfField() ? fieldsEverIn(rename) : objectsEverNamed(rename.kind());
        if (!used.contains(rename.to())) {
            return Optional.empty();
        }
        log.all().forEach(past -> used.add(past.rename().to()));
        String name = rename.to().toString().replaceFirst("(?i)^/BIC/", "");
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> FORMER + (number == 1 ? "" : number))
                .map(ending ->
                        Name.of(name.substring(0, Math.min(name.length(), Name.MAX_LENGTH - ending.length())) + ending))
                .filter(free -> !used.contains(free))
                .findFirst()
                .map(rename::makingWay);
    }

    private Set<Name> fieldsEverIn(Rename rename) {
        return rename.owners().stream()
                .flatMap(owner -> versions.findByKindAndNameOrderByNumberDesc(rename.kind(), owner.id()).stream())
                .flatMap(version -> version.definition().stream())
                .flatMap(old -> Model.EMPTY.with(List.of(old)).extractedFields(old.name()).stream())
                .flatMap(fields -> Field.names(fields).stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private Set<Name> objectsEverNamed(ObjectKind kind) {
        Set<Name> names = new HashSet<>();
        for (String table : TABLES) {
            names.addAll(jdbc.query(
                    "SELECT DISTINCT name FROM loadstone." + table + " WHERE kind = ANY (?)",
                    (row, number) -> Name.ofId(row.getString(1)),
                    (Object) namespace(kind)));
        }
        return names;
    }

    private static String[] namespace(ObjectKind kind) {
        return Stream.of(ObjectKind.values())
                .filter(kind::sharesNamespaceWith)
                .map(ObjectKind::name)
                .toArray(String[]::new);
    }

    /**
     * Gives each changed object a version, in one transaction with the work.
     *
     * @param steps any rename that makes way, then the rename itself
     * @param guard runs the transaction, while no activation can
     */
    public void commit(ModelRename change, List<Rename> steps, Consumer<Runnable> guard, Work work) {
        List<Definition> changed =
                change.changed().stream().map(change::successorOf).toList();
        activator.rename(new ModelChange(change.before().model(), change.after(), changed, List.of()), guard, () -> {
            jdbc.execute("LOCK TABLE loadstone.model_draft IN SHARE ROW EXCLUSIVE MODE");
            ActiveModel active = catalog.active();
            if (!active.versions().equals(change.before().versions())
                    || !copies.drafted(active)
                            .equals(change.drafts().stream().map(Edit::base).toList())) {
                throw new Conflict(OUTDATED);
            }
            jdbc.execute((ConnectionCallback<?>) transaction -> {
                work.run(transaction);
                return true;
            });
            rewriteDrafts(change);
            for (Rename step : steps) {
                log.add(
                        step,
                        step.equals(change.rename())
                                ? change.changedDrafts().stream()
                                        .map(Edit::base)
                                        .toList()
                                : List.of());
                move(step);
            }
        });
    }

    /** A draft stays its author's, and is no more outdated than it was. Its new id tells open editors of the change. */
    private void rewriteDrafts(ModelRename change) {
        for (Edit edit : change.changedDrafts()) {
            jdbc.update(
                    "UPDATE loadstone.model_draft SET id = DEFAULT, document = ? WHERE id = ?",
                    ModelYaml.write(edit.definition()),
                    edit.base().draftState());
        }
        for (Definition old : change.changed()) {
            jdbc.update(
                    "UPDATE loadstone.model_draft SET base_version = base_version + 1 WHERE kind = ? AND name = ? AND base_version = ?",
                    old.kind().name(),
                    old.name().id(),
                    change.before().version(old.id()));
        }
    }

    private void move(Rename rename) {
        if (rename.isOfField()) {
            return;
        }
        for (String table : TABLES) {
            jdbc.update(
                    "UPDATE loadstone." + table + " SET name = ? WHERE name = ? AND kind = ANY (?)",
                    rename.to().id(),
                    rename.from().id(),
                    namespace(rename.kind()));
        }
        if (rename.kind() == ObjectKind.CONNECTION) {
            passwords.move(rename.from(), rename.to());
        }
    }
}
