package dev.loadstone.data.store.schema;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.data.store.table.LockTimeout;
import dev.loadstone.data.store.table.SecondaryIndexes;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.StoreVersions;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Makes the stores' tables and views follow the model. Both models must have passed their checks. */
public final class StoreSchema {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final List<StoreDefinition> created = new ArrayList<>();
    private final List<StoreDefinition> dropped = new ArrayList<>();
    private final List<StoreChange> changed = new ArrayList<>();
    private final Set<Name> reshaped = new TreeSet<>();
    private final Model after;

    private StoreSchema(Model before, Model after) {
        this.after = after;
        for (StoreDefinition store : before.all(StoreDefinition.class)) {
            after.findStore(store.name())
                    .map(next -> new StoreChange(store, next))
                    .ifPresentOrElse(changed::add, () -> dropped.add(store));
        }
        changed.removeIf(change -> !change.reshapes() && !change.changesIndexes());
        changed.stream()
                .filter(StoreChange::reshapes)
                .forEach(change -> reshaped.add(change.after().name()));
        for (StoreDefinition store : after.all(StoreDefinition.class)) {
            if (before.findStore(store.name()).isEmpty()) {
                created.add(store);
            } else if (store.members().stream().anyMatch(reshaped::contains)) {
                reshaped.add(store.name());
            }
        }
    }

    /**
     * Creates, changes and drops stores in the caller's READ COMMITTED transaction, which the caller rolls back after an
     * exception. A store that is missing from the new model is dropped with its rows.
     *
     * @throws Refusal with every value that would be lost or cut, and every key or unique index that would not hold
     * @throws Conflict if a load uses a store that is to change, or a report holds on to it
     */
    public static void apply(Connection connection, Model before, Model after) throws SQLException {
        StoreSchema schema = new StoreSchema(before, after);
        Set<Name> touched = schema.touched();
        StoreLocks.exclusive(connection, touched);
        List<Problem> problems = schema.problems(connection);
        if (!problems.isEmpty()) {
            throw new Refusal(problems);
        }
        if (!LockTimeout.attempt(connection, PATIENCE, () -> schema.carryOut(connection))) {
            throw new Conflict("A query or an open transaction is still reading "
                    + StoreTables.join(List.copyOf(touched), Name::toString) + ". Try again when it has ended");
        }
    }

    /** Sentences on what {@link #apply} would do to stores that hold rows, or its {@link Refusal}. It only reads. */
    public static List<String> preview(Connection connection, Model before, Model after) throws SQLException {
        StoreSchema schema = new StoreSchema(before, after);
        List<Problem> problems = schema.problems(connection);
        if (!problems.isEmpty()) {
            throw new Refusal(problems);
        }
        List<String> sentences = new ArrayList<>();
        for (StoreDefinition store : schema.dropped) {
            long rows =
                    store.type() == StoreType.UNION ? 0 : new StoreContent(before, store).count(connection, Map.of());
            if (rows > 0) {
                sentences.add("%s is deleted with its %s.".formatted(store.name(), ChangePreview.rows(rows)));
            }
        }
        for (StoreChange change : schema.changed) {
            sentences.addAll(new ChangePreview(change).sentences(connection));
        }
        return sentences;
    }

    /** Takes the locks that {@link #apply} needs, or meets its {@link Conflict}. Loads wait until the transaction ends. */
    public static void lock(Connection connection, Model before, Model after) throws SQLException {
        StoreLocks.exclusive(connection, new StoreSchema(before, after).touched());
    }

    private Set<Name> touched() {
        Set<Name> touched = new TreeSet<>(reshaped);
        dropped.forEach(store -> touched.add(store.name()));
        changed.forEach(change -> touched.add(change.after().name()));
        return touched;
    }

    private List<Problem> problems(Connection connection) throws SQLException {
        List<Problem> problems = new ArrayList<>();
        for (StoreChange change : changed) {
            problems.addAll(new ChangeCheck(change).problems(connection));
        }
        return problems;
    }

    private void carryOut(Connection connection) throws SQLException {
        List<Problem> problems = new ArrayList<>();
        // Views first, as a reader locks them before their tables; and they must let go of the tables that change.
        for (Name store : reshaped) {
            ViewReplacement.detach(connection, ReportingView.nameOf(store));
        }
        dropped.sort(Comparator.comparing(store -> store.type() != StoreType.UNION));
        for (StoreDefinition store : dropped) {
            attempt(connection, store, problems, () -> drop(connection, store));
        }
        for (StoreDefinition store : created) {
            attempt(connection, store, problems, () -> TableChange.create(connection, store));
        }
        for (StoreChange change : changed) {
            attempt(connection, change.after(), problems, () -> new TableChange(change).apply(connection));
        }
        if (problems.isEmpty()) {
            for (StoreDefinition store : after.all(StoreDefinition.class)) {
                boolean exists = reshaped.contains(store.name());
                if (exists || created.contains(store)) {
                    StoreVersions.register(connection, store);
                    ReportingView view = new ReportingView(after, store);
                    attempt(
                            connection,
                            store,
                            problems,
                            exists ? () -> view.replace(connection) : () -> view.create(connection));
                }
            }
        }
        if (!problems.isEmpty()) {
            throw new Refusal(problems);
        }
        for (StoreChange change : changed) {
            new SecondaryIndexes(change.after()).dropRetired(connection);
        }
    }

    private static void drop(Connection connection, StoreDefinition store) throws SQLException {
        Jdbc.execute(connection, "DROP VIEW IF EXISTS " + ReportingView.nameOf(store.name()));
        TableChange.drop(connection, store);
        StoreVersions.remove(connection, store.name());
    }

    private static void attempt(
            Connection connection, StoreDefinition store, List<Problem> problems, LockTimeout.Step step)
            throws SQLException {
        Savepoint start = connection.setSavepoint();
        try {
            step.run();
            connection.releaseSavepoint(start);
        } catch (SQLException failure) {
            String reason = RefusedSchema.reason(failure).orElseThrow(() -> failure);
            connection.rollback(start);
            problems.add(Problem.of(ProblemCode.STORED_ROWS, store.name(), Place.NONE, reason));
        }
    }
}
