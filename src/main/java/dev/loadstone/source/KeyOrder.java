package dev.loadstone.source;

import dev.loadstone.sql.Sql;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The rows of a PostgreSQL relation in the order of a unique, indexed key without NULLs. A range is "so many rows
 * after a key": an upper bound on several columns would not stop the index scan where the first column stays equal.
 *
 * @param relation and {@code condition} and {@code columns} are SQL
 */
public record KeyOrder(String relation, String condition, List<String> columns) {

    /** The rows that follow the key, or the first ones if the key is empty. */
    public String select(String selectList, List<String> after, long rows) {
        return "SELECT " + selectList + ordered(after) + " LIMIT " + rows;
    }

    public boolean isEmpty(Connection connection) throws SQLException {
        return query(connection, select("1", List.of(), 1)).isEmpty();
    }

    /** The last key of the range, if any row follows it. */
    public Optional<List<String>> endOf(Connection connection, List<String> after, long rows) throws SQLException {
        List<String> names = IntStream.range(0, columns.size())
                .mapToObj(index -> "k" + index)
                .toList();
        List<List<String>> keys = query(
                connection,
                "SELECT " + String.join("::text, ", names) + "::text FROM (" + select(qualified(), after, 2)
                        + " OFFSET " + (rows - 1) + ") keys (" + String.join(", ", names) + ")");
        return keys.size() == 2 ? Optional.of(keys.get(0)) : Optional.empty();
    }

    private String ordered(List<String> after) {
        String behind = after.isEmpty()
                ? ""
                : " AND (" + qualified() + ") > ("
                        + after.stream().map(Sql::literal).collect(Collectors.joining(", ")) + ")";
        return " FROM " + relation + " t WHERE " + condition + behind + " ORDER BY " + qualified();
    }

    // Unqualified, ORDER BY would mean the select list's cast of a column, which no index serves.
    private String qualified() {
        return "t." + String.join(", t.", columns);
    }

    private static List<List<String>> query(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            try (ResultSet rows = statement.executeQuery(sql)) {
                List<List<String>> keys = new ArrayList<>();
                while (rows.next()) {
                    List<String> key = new ArrayList<>();
                    for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                        key.add(rows.getString(column));
                    }
                    keys.add(key);
                }
                return keys;
            }
        }
    }
}
