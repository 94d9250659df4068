package dev.loadstone.data.source.table;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.KeyRanges;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.table.query.ColumnValue;
import dev.loadstone.data.source.table.query.CopyRows;
import dev.loadstone.data.source.table.query.PostgresTable;
import dev.loadstone.data.source.table.query.QueryRows;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.data.source.table.query.TableQuery;
import dev.loadstone.data.source.table.session.SourceSession;
import dev.loadstone.data.sql.Snapshot;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** The key ranges of a PostgreSQL table in one snapshot of its database. */
record TableRanges(Snapshot snapshot, KeyRanges order, List<ColumnValue> values) implements Serializable {
    Connection connect(SourceSession session) throws SQLException {
        Connection connection = session.open();
        snapshot.adopt(connection);
        PostgresTable.configureWorker(connection);
        return connection;
    }

    ExtractedRows read(Connection connection, RowType type, SourcePackage range) throws SQLException {
        TableQuery query =
                new TableQuery(order.table(), type, values, SqlFragment.ALWAYS, List.of(), TableQuery.Probe.NONE);
        PackageBuilder collector = new PackageBuilder(type, Map.of(), range.rows());
        QueryRows rows = new CopyRows(connection, query, list -> order.select(list, range));
        long position = range.offset();
        for (Row row = rows.next(collector); row != null; row = rows.next(collector)) {
            collector.add(row, position++);
        }
        return collector.rows();
    }
}
