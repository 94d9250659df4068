package dev.loadstone.data.store.schema;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.contribution.ContributionTable;
import dev.loadstone.data.store.table.CubeTotals;
import dev.loadstone.data.store.table.Partitioning;
import dev.loadstone.data.store.table.RefusedRows;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds, by reading only, what a change would do to a store's rows that it must not. */
final class ChangeCheck {
    private final StoreChange change;
    private final StoreDefinition before;
    private final StoreDefinition after;
    private final StoreTables old;
    private final List<Problem> problems = new ArrayList<>();
    private final Set<Name> unfit = new HashSet<>();

    ChangeCheck(StoreChange change) {
        this.change = change;
        before = change.before();
        after = change.after();
        old = new StoreTables(before);
    }

    List<Problem> problems(Connection connection) throws SQLException {
        if (before.type() == StoreType.UNION || isEmpty(connection)) {
            return List.of();
        }
        if (change.changesType()) {
            report(
                    Place.TYPE,
                    "A %s store that holds data cannot become a %s store. Delete its content first, or load a new store from it"
                            .formatted(Words.of(before.type()), Words.of(after.type())));
            return problems;
        }
        checkValues(connection);
        String rows = "(SELECT %s FROM %s r)"
                .formatted(
                        StoreTables.join(
                                after.storedFields(),
                                field -> change.valueOf(field) + " AS " + Sql.column(field.name())),
                        publishedRows());
        checkPartitions(connection, rows);
        if (after.type().overwrites()) {
            checkUniqueness(connection, rows);
        }
        if (after.isTimeDependent() && problems.isEmpty()) {
            checkIntervals(connection, rows);
        }
        if (after.type() == StoreType.CUBE
                && problems.isEmpty()
                && change.retyped().stream().anyMatch(change::converts)) {
            new CubeTotals(after).overflowIn(connection, rows).ifPresent(overflow -> report(Place.FIELDS, overflow));
        }
        return problems;
    }

    private boolean isEmpty(Connection connection) throws SQLException {
        return Jdbc.number(
                        connection,
                        "SELECT (EXISTS (SELECT FROM %s r) OR EXISTS (SELECT FROM %s))::int"
                                .formatted(publishedRows(), old.history()))
                == 0;
    }

    private String publishedRows() {
        return before.type().overwrites()
                ? old.rows()
                : "(SELECT * FROM " + old.rows() + " WHERE " + old.published() + ")";
    }

    /** A condition under which a stored value would be lost. */
    private record ValueRisk(Field field, String condition, String fault) {
        /** A contribution is NULL in the fields that its row did not update. */
        String conditionInContributions() {
            return Sql.column(field.name()) + " IS NOT NULL AND " + condition;
        }
    }

    /** Each table is read once for all fields. Only a refusal needs a further query per field. */
    private void checkValues(Connection connection) throws SQLException {
        List<ValueRisk> risks = valueRisks();
        String remedy = ". Deleting the store's whole content also removes that";
        String history = before.type() == StoreType.STANDARD ? "the change log" : "a row that is kept for rollback";
        Map<Field, String> found = new HashMap<>();
        findValues(connection, publishedRows(), risks, ValueRisk::condition)
                .forEach((field, value) -> found.put(field, "a row has " + value));
        findValues(connection, old.history(), risks, ValueRisk::condition)
                .forEach((field, value) -> found.putIfAbsent(field, history + " has " + value + remedy));
        ContributionTable contributions = new ContributionTable(before);
        if (contributions.exists(connection)) {
            findValues(connection, contributions.name(), risks, ValueRisk::conditionInContributions)
                    .forEach((field, value) ->
                            found.putIfAbsent(field, "a source row has contributed " + value + remedy));
        }
        for (ValueRisk risk : risks) {
            if (found.containsKey(risk.field())) {
                unfit.add(risk.field().name());
                report(Place.FIELDS.child(risk.field().name()), risk.fault() + ": " + found.get(risk.field()));
            }
        }
    }

    private static Map<Field, String> findValues(
            Connection connection, String rows, List<ValueRisk> risks, Function<ValueRisk, String> condition)
            throws SQLException {
        Map<Field, String> found = new HashMap<>();
        String any = risks.stream().map(condition).collect(Collectors.joining(") OR (", "(", ")"));
        if (!risks.isEmpty() && example(connection, rows, List.of(), any).isPresent()) {
            for (ValueRisk risk : risks) {
                example(connection, rows, List.of(risk.field()), condition.apply(risk))
                        .ifPresent(value -> found.put(risk.field(), value));
            }
        }
        return found;
    }

    private List<ValueRisk> valueRisks() {
        List<ValueRisk> risks = new ArrayList<>();
        for (Field field : change.removed()) {
            risks.add(new ValueRisk(field, isSet(field), "Removing " + field.name() + " would lose a value"));
        }
        for (Field field : after.storedFields()) {
            Field stored = change.old(field).orElse(null);
            if (stored != null
                    && after.type() == StoreType.CUBE
                    && old.isKey(field) != after.key().contains(field.name())) {
                risks.add(new ValueRisk(
                        stored,
                        isSet(stored),
                        field.name() + " cannot change between characteristic and sum while it has a value"));
            } else if (stored != null && change.converts(field)) {
                risks.add(new ValueRisk(
                        stored,
                        change.valueOf(field) + " IS NULL",
                        "Changing %s from %s to %s would lose or cut a value"
                                .formatted(field.name(), stored.type(), field.type())));
            }
        }
        return risks;
    }

    private String isSet(Field field) {
        return Sql.column(field.name()) + " <> " + StoreChange.absentValue(before, field);
    }

    private void checkPartitions(Connection connection, String rows) throws SQLException {
        Partitioning parts = Partitioning.of(after).orElse(null);
        if (parts != null
                && parts.others().isEmpty()
                && change.rewrites()
                && !unfit.contains(parts.field().name())) {
            example(connection, rows, List.of(parts.field()), "NOT " + parts.inAnyLeaf())
                    .ifPresent(value -> report(Place.PARTITIONS, "Rows with " + value + " would fit no partition"));
        }
    }

    private void checkUniqueness(Connection connection, String rows) throws SQLException {
        checkUnique(connection, rows, new StoreTables(after).rowKey(), change.changesKey(), Place.KEY, "The key");
        for (Map.Entry<Name, StoreDefinition.SecondaryIndex> index :
                after.indexes().entrySet()) {
            if (index.getValue().unique()) {
                checkUnique(
                        connection,
                        rows,
                        index.getValue().fields(),
                        !index.getValue().equals(before.indexes().get(index.getKey())),
                        Place.INDEXES.child(index.getKey()),
                        "The unique index " + index.getKey());
            }
        }
    }

    private void checkUnique(
            Connection connection, String rows, List<Name> names, boolean isNew, Place where, String what)
            throws SQLException {
        List<Field> fields = new StoreTables(after).fields(names);
        if ((isNew || fields.stream().anyMatch(change::converts)) && Collections.disjoint(names, unfit)) {
            RefusedRows.duplicate(connection, rows, fields)
                    .ifPresent(values -> report(where, what + " cannot hold: several rows have " + values));
        }
    }

    private void checkIntervals(Connection connection, String rows) throws SQLException {
        if (!change.rewrites() && after.timeDependent().containsAll(before.timeDependent())) {
            return;
        }
        StoreTables tables = new StoreTables(after);
        List<Field> key = tables.fields(after.key());
        String withPrevious = "(SELECT *, lag(%s) OVER (PARTITION BY " + Sql.columns(after.key())
                + " ORDER BY datefrom) AS \"$previous\" FROM %s r)";
        example(connection, withPrevious.formatted("dateto", rows), key, "\"$previous\" >= datefrom")
                .ifPresent(values -> report(Place.KEY, "The intervals of " + values + " would overlap"));
        List<Name> timeless = after.fields().stream()
                .filter(field -> !tables.isKey(field) && !after.timeDependent().contains(field.name()))
                .map(Field::name)
                .toList();
        String versions = "(SELECT count(DISTINCT ROW(%s)) AS versions FROM %s r GROUP BY %s)"
                .formatted(Sql.columns(timeless), rows, Sql.columns(after.key()));
        if (timeless.isEmpty()
                || example(connection, versions, List.of(), "versions > 1").isEmpty()) {
            return;
        }
        for (Name field : timeless) {
            String column = Sql.column(field);
            example(connection, withPrevious.formatted(column, rows), key, "\"$previous\" <> " + column)
                    .ifPresent(values -> report(
                            Place.of("time-dependent"),
                            field + " must depend on time: it differs between the intervals of " + values));
        }
    }

    private static Optional<String> example(Connection connection, String rows, List<Field> shown, String condition)
            throws SQLException {
        return Jdbc.first(
                connection,
                "SELECT %s FROM %s r WHERE %s LIMIT 1".formatted(RefusedRows.describe(shown), rows, condition),
                row -> row.getString(1));
    }

    private void report(Place where, String message) {
        problems.add(Problem.of(ProblemCode.STORED_ROWS, after.name(), where, message));
    }
}
