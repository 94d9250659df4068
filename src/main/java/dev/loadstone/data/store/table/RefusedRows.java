package dev.loadstone.data.store.table;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.sql.SqlFailures;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Says in the model's terms why rows cannot be stored, naming a row that is at fault. */
public record RefusedRows(StoreDefinition store) {
    public static final String UNIQUE_VIOLATION = "23505";

    private static final String CHECK_VIOLATION = "23514";
    private static final String OUT_OF_RANGE = "22003";
    private static final String LIMIT_EXCEEDED = "54";

    /** SQL for a text such as {@code DOC '4711', ITEM '000010'}. */
    public static String describe(List<Field> fields) {
        // A function takes at most 100 arguments, and a cube's key can have more fields.
        return "array_to_string(ARRAY["
                + Stream.concat(
                                Stream.of("NULL"),
                                fields.stream()
                                        .map(field -> Sql.literal(field.name() + " '") + " || left("
                                                + Sql.asText(Sql.column(field.name()), field.type())
                                                + ", 200) || ''''"))
                        .collect(Collectors.joining(", "))
                + "], ', ')";
    }

    /** The values, described, that several of the rows share. */
    public static Optional<String> duplicate(Connection connection, String rows, List<Field> fields)
            throws SQLException {
        String columns = Sql.columns(Field.names(fields));
        return Jdbc.first(
                connection,
                "SELECT %s FROM %s r GROUP BY %s HAVING count(*) > 1 ORDER BY %s LIMIT 1"
                        .formatted(describe(fields), rows, columns, columns),
                row -> row.getString(1));
    }

    /** A sentence on the first of the rows in which one of the number fields is beyond its type. */
    Optional<String> overflow(Connection connection, String rows, List<Field> numbers) throws SQLException {
        if (numbers.isEmpty()) {
            return Optional.empty();
        }
        StringJoiner sentence = new StringJoiner(" ", "CASE ", " END");
        for (Field field : numbers) {
            String column = Sql.column(field.name());
            sentence.add("WHEN NOT %s THEN %s || %s || %s"
                    .formatted(
                            FieldConversion.inRange(column, field.type()),
                            Sql.literal("The sum of " + field.name() + " in " + store.name() + " would be "),
                            column,
                            Sql.literal(", which is too large for " + field.type())));
        }
        return Jdbc.first(
                connection,
                "SELECT * FROM (SELECT %s AS fault, %s AS place FROM %s r) r WHERE fault IS NOT NULL ORDER BY place LIMIT 1"
                        .formatted(sentence, describe(new StoreTables(store).fields(store.key())), rows),
                row -> row.getString(1) + (store.key().isEmpty() ? "" : " (" + row.getString(2) + ")"));
    }

    @FunctionalInterface
    public interface Diagnosis {
        void refuse(RefusedRows rows) throws SQLException;
    }

    /** Runs the statement. If a number overflows or an index does not hold, the diagnosis can name the row at fault. */
    public void insert(Connection connection, String statement, Diagnosis diagnosis) throws SQLException {
        Savepoint start = connection.setSavepoint();
        try {
            Jdbc.update(connection, statement);
        } catch (SQLException failure) {
            if (SqlFailures.hasState(failure, OUT_OF_RANGE) || SqlFailures.hasState(failure, UNIQUE_VIOLATION)) {
                connection.rollback(start);
                diagnosis.refuse(this);
            }
            throw failure;
        }
        connection.releaseSavepoint(start);
    }

    /** Takes a query for rows whose numbers have no limit yet. */
    public void refuseOverflow(Connection connection, String rows) throws SQLException {
        List<Field> numbers =
                store.fields().stream().filter(field -> field.type().isNumber()).toList();
        Optional<String> overflow = overflow(connection, "(" + rows + ")", numbers);
        if (overflow.isPresent()) {
            throw new Refusal(overflow.get());
        }
    }

    /** Takes queries for the rows that come into the store and for those that stay in it. */
    public void refuseDuplicate(Connection connection, String arriving, String staying) throws SQLException {
        StoreTables tables = new StoreTables(store);
        String all = "(" + staying + " UNION ALL " + arriving + ")";
        for (Map.Entry<Name, StoreDefinition.SecondaryIndex> index :
                store.indexes().entrySet()) {
            Optional<String> duplicate = index.getValue().unique()
                    ? duplicate(connection, all, tables.fields(index.getValue().fields()))
                    : Optional.empty();
            if (duplicate.isPresent()) {
                throw new Refusal("The unique index " + index.getKey() + " of " + store.name()
                        + " would not hold: several rows have " + duplicate.get());
            }
        }
    }

    /** Returns the failure, unless the rows are to blame for it: then it throws a {@link Refusal}. */
    public SQLException explain(SQLException failure) {
        ServerErrorMessage error = failure instanceof PSQLException known ? known.getServerErrorMessage() : null;
        if (error == null) {
            return failure;
        }
        String state = String.valueOf(failure.getSQLState());
        if (state.equals(UNIQUE_VIOLATION)) {
            throw new Refusal("Two rows of " + store.name() + " would have the same key. " + error.getDetail());
        }
        if (state.equals(CHECK_VIOLATION)) {
            throw new Refusal("A row fits no partition of " + store.name() + ". " + error.getDetail());
        }
        if (state.equals(OUT_OF_RANGE)) {
            throw new Refusal(
                    "A number in " + store.name() + " would be too large for its field: " + error.getMessage());
        }
        if (state.startsWith(LIMIT_EXCEEDED)) {
            throw new Refusal(
                    "A row or key of " + store.name() + " is larger than PostgreSQL allows: " + error.getMessage());
        }
        return failure;
    }
}
