package dev.loadstone.source.table;

import dev.loadstone.row.Row;
import dev.loadstone.row.RowType;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.KeyOrder;
import dev.loadstone.source.RowCollector;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.sql.Snapshot;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** The key ranges of a PostgreSQL table in one snapshot of its database. */
record TableRanges(Snapshot snapshot, KeyOrder order, List<ColumnValue> values) implements Serializable {
    Connection connect(SourceSession session) throws SQLException {
        Connection connection = session.open();
        snapshot.adopt(connection);
        PostgresTable.configureWorker(connection);
        return connection;
    }

    ExtractedRows read(Connection connection, RowType type, SourcePackage range) throws SQLException {
        TableQuery query =
                new TableQuery(order.table(), type, values, Fragment.ALWAYS, List.of(), TableQuery.Probe.NONE);
        RowCollector collector = new RowCollector(type, Map.of(), range.rows());
        TableRows rows = new CopyRows(connection, query, list -> order.select(list, range));
        long position = range.offset();
        for (Row row = rows.next(collector); row != null; row = rows.next(collector)) {
            collector.add(row, position++);
        }
        return collector.rows();
    }
}
