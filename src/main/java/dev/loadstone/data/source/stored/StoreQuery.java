package dev.loadstone.data.source.stored;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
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
        PackageBuilder collector = new PackageBuilder(type, untested, range.rows());
        try (CopyReader rows = new CopyReader(inSnapshot, sql, new RowDecoder(type, columns))) {
            long position = range.offset();
            for (Row row = rows.next(); row != null; row = rows.next()) {
                collector.add(row, position++);
            }
        }
        return collector.rows();
    }
}
