package dev.loadstone.service.rename;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A column whose values have names within them, such as JSON, YAML or a place.
 *
 * @param flow a query that gives the DTP, source and target that the row {@code t} belongs to
 */
record TextColumn(String table, String column, Form form, String flow, BiFunction<String, Flow, String> renamed) {

    private static final int ROWS_PER_BATCH = 500;

    /** Whose fields a row names. A name that does not apply is empty. */
    record Flow(Name dtp, Name source, Name target) {}

    enum Form {
        TEXT("%s", "?"),
        JSON("%s::text", "?::json"),
        JSONB("%s::text", "?::jsonb"),
        /** An array of names, with commas between them. */
        NAMES("array_to_string(%s, ',')", "string_to_array(?, ',')");

        private final String read;
        private final String written;

        Form(String read, String written) {
            this.read = read;
            this.written = written;
        }
    }

    static String ofRequest(String id) {
        return "SELECT dtp, source, target FROM loadstone.request WHERE id = " + id;
    }

    /** Only a value that has the old name's letters is read. */
    void rename(Connection connection, Name from) throws SQLException {
        String value = form.read.formatted("t." + column);
        String select = """
                SELECT t.ctid::text, %1$s, coalesce(f.dtp, ''), coalesce(f.source, ''), coalesce(f.target, '')
                FROM loadstone.%2$s t LEFT JOIN LATERAL (%3$s) f (dtp, source, target) ON TRUE
                WHERE strpos(upper(%1$s COLLATE "C"), ?) > 0""".formatted(value, table, flow);
        List<List<String>> batch = new ArrayList<>();
        Jdbc.stream(
                connection,
                select,
                row -> {
                    String old = row.getString(2);
                    String now = renamed.apply(
                            old,
                            new Flow(
                                    Name.ofId(row.getString(3)),
                                    Name.ofId(row.getString(4)),
                                    Name.ofId(row.getString(5))));
                    if (!now.equals(old)) {
                        batch.add(List.of(row.getString(1), now));
                    }
                    if (batch.size() == ROWS_PER_BATCH) {
                        write(connection, batch);
                    }
                    return true;
                },
                from.id());
        write(connection, batch);
    }

    /** A row that another transaction has changed since it was read is no longer at its address. */
    private void write(Connection connection, List<List<String>> batch) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(
                "UPDATE loadstone.%s SET %s = %s WHERE ctid = ?::tid".formatted(table, column, form.written))) {
            for (List<String> row : batch) {
                update.setString(1, row.get(1));
                update.setString(2, row.get(0));
                update.addBatch();
            }
            if (Arrays.stream(update.executeBatch()).anyMatch(count -> count == 0)) {
                throw new Conflict("Something that has the old name was changed at the same moment. Try again.");
            }
        }
        batch.clear();
    }
}
