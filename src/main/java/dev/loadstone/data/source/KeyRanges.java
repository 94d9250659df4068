package dev.loadstone.data.source;

import dev.loadstone.data.sql.Sql;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a PostgreSQL table in the order of a unique, indexed key without NULLs. A package is "so many rows after
 * a key": an upper bound on several columns would not stop the index scan where the first column stays equal.
 *
 * @param table as SQL, as the columns are
 */
public record KeyRanges(String table, List<String> columns) implements Serializable {

    public String select(String selectList, SourcePackage range) {
        return "SELECT " + selectList + ordered(range.after()) + " LIMIT " + range.rows();
    }

    /** The package that follows the last one, or the first for null. Finding it walks the index over the last one. */
    public Optional<SourcePackage> packageAfter(Connection connection, @Nullable SourcePackage last, int size)
            throws SQLException {
        if (last == null) {
            return keys(connection, List.of(), 0).stream().findFirst().map(key -> new SourcePackage(1, 0, size));
        }
        List<List<String>> endAndNext = keys(connection, last.after(), last.rows() - 1);
        return endAndNext.size() < 2
                ? Optional.empty()
                : Optional.of(
                        new SourcePackage(last.number() + 1, last.offset() + last.rows(), size, endAndNext.get(0)));
    }

    /** Up to two keys, as text. */
    private List<List<String>> keys(Connection connection, List<String> after, int skipped) throws SQLException {
        String query = "SELECT " + String.join("::text, ", columns) + "::text FROM (SELECT " + qualified()
                + ordered(after) + " LIMIT 2 OFFSET " + skipped + ") keys";
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            try (ResultSet rows = statement.executeQuery(query)) {
                List<List<String>> keys = new ArrayList<>();
                while (rows.next()) {
                    List<String> key = new ArrayList<>();
                    for (int column = 1; column <= columns.size(); column++) {
                        key.add(rows.getString(column));
                    }
                    keys.add(key);
                }
                return keys;
            }
        }
    }

    private String ordered(List<String> after) {
        String where = after.isEmpty()
                ? ""
                : " WHERE (" + qualified() + ") > ("
                        + after.stream().map(Sql::literal).collect(Collectors.joining(", ")) + ")";
        return " FROM " + table + " t" + where + " ORDER BY " + qualified();
    }

    // Unqualified, ORDER BY would mean the select list's cast of a column, which no index serves.
    private String qualified() {
        return "t." + String.join(", t.", columns);
    }
}
