package dev.loadstone.service.rename;

import dev.loadstone.data.source.staging.SourceLocks;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.schema.StoreRenaming;
import dev.loadstone.data.store.table.LockTimeout;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.model.check.Usage;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.audit.AuditAction;
import dev.loadstone.service.catalog.ModelRename;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a rename does in the database, apart from the catalog.
 *
 * @param steps any rename that makes way, then the rename itself
 */
record RenameTransaction(ModelRename change, List<Rename> steps, Usage usage) {

    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** What the database has against the rename. */
    static List<Problem> obstacles(Connection connection, ModelRename change) throws SQLException {
        Rename rename = change.rename();
        List<Problem> problems =
                new ArrayList<>(new ContributionNames(rename, change.before().model()).obstacles(connection));
        if (tables(change).isViewNameTaken(connection)) {
            problems.add(Problem.of(
                    ProblemCode.STORED_ROWS,
                    rename.from(),
                    Place.NONE,
                    "The database already has bw." + rename.to().inReports() + ", which is not Loadstone's."));
        }
        return problems;
    }

    private static StoreRenaming tables(ModelRename change) {
        return new StoreRenaming(change.rename(), change.before().model(), change.after());
    }

    /** Those that use a changed object, and those that fill the same stores, since they weigh each other's requests. */
    List<Name> dtpsInTheWay() {
        Set<Name> targets = affectedTargets();
        return change.before().model().all(DtpDefinition.class).stream()
                .filter(dtp -> targets.contains(targetOf(dtp)))
                .map(DtpDefinition::name)
                .toList();
    }

    private Set<Name> affectedTargets() {
        Model model = change.before().model();
        Set<ObjectId> changed = change.changed().stream().map(Definition::id).collect(Collectors.toSet());
        return model.all(DtpDefinition.class).stream()
                .filter(dtp ->
                        changed.contains(dtp.id()) || !Collections.disjoint(usage.usesDeeply(model, dtp), changed))
                .map(this::targetOf)
                .collect(Collectors.toSet());
    }

    private Name targetOf(DtpDefinition dtp) {
        return change.before().model().transformation(dtp.transformation()).target();
    }

    void run(Connection transaction) throws SQLException {
        Rename rename = change.rename();
        Model before = change.before().model();
        refuseRunningChain(transaction);
        lock(transaction);
        boolean done = LockTimeout.attempt(transaction, PATIENCE, () -> {
            List<Problem> problems = obstacles(transaction, change);
            if (!problems.isEmpty()) {
                throw new Refusal(problems);
            }
            for (Rename step : steps) {
                new ContributionNames(step, before).apply(transaction);
                if (step.equals(rename)) {
                    tables(change).apply(transaction);
                }
                new StoredNames(step, before).apply(transaction);
            }
        });
        if (!done) {
            throw new Conflict(
                    "A query or an open transaction is still using " + rename.from() + ". Try again when it has ended");
        }
        for (Name object : rename.isOfField() ? rename.owners() : List.of(rename.from(), rename.to())) {
            AuditAction.RENAME.record(transaction, object, "Renamed " + rename);
        }
    }

    /** A run knows its chain and its steps by their names. */
    private void refuseRunningChain(Connection transaction) throws SQLException {
        Rename rename = change.rename();
        Optional<String> running = Jdbc.first(
                transaction,
                """
                SELECT 'The chain ' || chain || ' is running as run ' || id FROM loadstone.chain_run
                WHERE status = 'RUNNING' AND (chain = ? OR id IN (SELECT run FROM loadstone.chain_step WHERE dtp = ?))""",
                row -> row.getString(1),
                rename.isOfObject(ObjectKind.CHAIN) ? rename.from().id() : "",
                rename.isOfObject(ObjectKind.DTP) ? rename.from().id() : "");
        if (running.isPresent()) {
            throw new Conflict(running.get() + ". Wait for it, or cancel it.");
        }
    }

    /** Keeps out what works under the old name: uploads, simulations, rollbacks and deletions. */
    private void lock(Connection transaction) throws SQLException {
        for (Definition changed : change.changed()) {
            if (changed.kind() == ObjectKind.SOURCE) {
                SourceLocks.exclusive(transaction, changed.name());
            }
        }
        Set<Name> stores = new HashSet<>(affectedTargets());
        tables(change).stores().forEach(store -> stores.add(store.name()));
        for (Rename step : steps) {
            stores.addAll(new ContributionNames(step, change.before().model()).holders(transaction));
        }
        StoreLocks.exclusive(transaction, stores);
    }
}
