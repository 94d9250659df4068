package dev.loadstone.source.stored;

import dev.loadstone.model.Field;
import dev.loadstone.model.Name;
import dev.loadstone.model.Selection;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowType;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.source.RowCollector;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.sql.CopyReader;
import dev.loadstone.sql.RowDecoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One way to cut a store's rows into packages. The caller asks for packages from one thread at a time. */
interface StorePackages {
    /** The package after the given one, the first for null, or null after the last. */
    @Nullable
    SourcePackage after(@Nullable SourcePackage last) throws SQLException;

    ExtractedRows read(Connection inSnapshot, SourcePackage range) throws SQLException;

    default void cancel() {}

    default void close() {}

    /** Reads a query that selects the part's columns. */
    static ExtractedRows read(
            Connection connection, ExtractionRequest request, StorePart part, String query, SourcePackage range)
            throws SQLException {
        RowType type = request.rowType();
        // Active rows have no RECORDMODE column that SQL could test.
        Map<Name, Selection> untested = new TreeMap<>(request.filter());
        untested.keySet().removeAll(Field.names(part.columns()));
        RowCollector collector = new RowCollector(type, untested, range.rows());
        try (CopyReader rows = new CopyReader(connection, query, new RowDecoder(type, part.columns()))) {
            long position = range.offset();
            for (Row row = rows.next(); row != null; row = rows.next()) {
                collector.add(row, position++);
            }
        }
        return collector.rows();
    }
}
