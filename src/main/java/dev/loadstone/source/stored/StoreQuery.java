package dev.loadstone.source.stored;

import dev.loadstone.model.Field;
import dev.loadstone.model.Name;
import dev.loadstone.model.Selection;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowType;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.source.RemoteRead;
import dev.loadstone.source.RowCollector;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.sql.CopyReader;
import dev.loadstone.sql.RowDecoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The query for one package of a store, and the columns that it selects. */
record StoreQuery(String sql, List<Field> columns) implements RemoteRead {
    @Override
    public ExtractedRows read(Connection inSnapshot, ExtractionRequest request, SourcePackage range)
            throws SQLException {
        RowType type = request.rowType();
        // Active rows have no RECORDMODE column that SQL could test.
        Map<Name, Selection> untested = new TreeMap<>(request.filter());
        untested.keySet().removeAll(Field.names(columns));
        RowCollector collector = new RowCollector(type, untested, range.rows());
        try (CopyReader rows = new CopyReader(inSnapshot, sql, new RowDecoder(type, columns))) {
            long position = range.offset();
            for (Row row = rows.next(); row != null; row = rows.next()) {
                collector.add(row, position++);
            }
        }
        return collector.rows();
    }
}
