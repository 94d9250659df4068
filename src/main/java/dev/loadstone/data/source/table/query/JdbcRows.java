package dev.loadstone.data.source.table.query;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowBytes;
import dev.loadstone.data.source.PackageBuilder;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows from any JDBC driver. */
public final class JdbcRows implements QueryRows {
    private static final int MOST_FETCHED_ROWS = 5000;
    private static final long FETCHED_BYTES = 4 << 20;

    private final TableQuery query;
    private final ResultSet rows;
    private final String[] probed;
    private int flags;

    /** Starts the query; a limit of 0 means all rows. */
    public JdbcRows(Connection connection, TableQuery query, int maxRows) throws SQLException {
        this.query = query;
        probed = new String[query.probe().columns().size()];
        String columns = Stream.concat(
                        query.values().stream().map(ColumnValue::column), query.probe().columns().stream())
                .map(column -> column.sql() + ", ")
                .collect(Collectors.joining());
        SqlFragment select =
                SqlFragment.of("SELECT " + columns).then(query.flagColumn()).then(query.tail());
        Statement statement = select.prepare(connection);
        statement.setMaxRows(maxRows);
        long fitting = 1 + FETCHED_BYTES / RowBytes.declared(query.type().fields());
        statement.setFetchSize(maxRows == 0 ? (int) Math.min(MOST_FETCHED_ROWS, fitting) : maxRows);
        rows = select.query(statement);
    }

    @Override
    public @Nullable Row next(PackageBuilder collector) throws SQLException {
        if (!rows.next()) {
            return null;
        }
        Row row = query.type().newRow();
        int index = 1;
        for (ColumnValue value : query.values()) {
            value.read(value.column().text(rows, index++), row, collector);
        }
        for (int column = 0; column < probed.length; column++) {
            probed[column] = query.probe().columns().get(column).digestedText(rows, index++);
        }
        flags = rows.getInt(index);
        return row;
    }

    @Override
    public int flags() {
        return flags;
    }

    @Override
    public String probed(int column) {
        return probed[column];
    }
}
