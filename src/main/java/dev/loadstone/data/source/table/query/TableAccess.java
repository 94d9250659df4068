package dev.loadstone.data.source.table.query;

import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.table.session.OpenTransactions;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The queries that one request puts to its source's table.
 *
 * @param postgres null for any other database
 */
public record TableAccess(
        Connection connection,
        SourceTable table,
        @Nullable PostgresTable postgres,
        RowType type,
        List<ColumnValue> values) {

    /** A condition that passes at least the rows that the filter passes. */
    public SqlFragment filter(Map<Name, Selection> filter) {
        SqlFragment all = SqlFragment.ALWAYS;
        for (ColumnValue value : values) {
            Selection selection = filter.get(value.field().name());
            // Only in UTF-8 does the C collation order by code point.
            if (selection != null && postgres != null && postgres.utf8()) {
                all = all.and(new PostgresFilter(value, selection).condition());
            } else if (selection != null && postgres == null) {
                all = all.and(new PortableFilter(value, selection).condition());
            }
        }
        return all;
    }

    public long count(SqlFragment where) throws SQLException {
        return SqlFragment.of("SELECT COUNT(*) FROM " + table.sql() + " WHERE ")
                .then(where)
                .single(connection, row -> row.getLong(1));
    }

    public QueryRows open(SqlFragment where, List<String> order, TableQuery.Probe probe) throws SQLException {
        TableQuery query = new TableQuery(table.sql(), type, values, where, order, probe);
        return postgres == null
                ? new JdbcRows(connection, query, 0)
                : new CopyRows(
                        connection,
                        query,
                        list -> "SELECT " + list + query.tail().sql());
    }

    /** By the database's own clock, where there is a known way to ask it. */
    public Instant now() throws SQLException {
        return postgres == null
                ? Instant.now()
                : SqlFragment.of("SELECT clock_timestamp()")
                        .single(
                                connection,
                                row -> row.getObject(1, OffsetDateTime.class).toInstant());
    }

    /** Null if the database does not show them. */
    public @Nullable Set<String> openTransactions() throws SQLException {
        return postgres == null ? null : OpenTransactions.of(connection, table.sql());
    }
}
