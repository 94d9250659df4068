package dev.loadstone.data.source.staging;

import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.RowLayout;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The rows of staged files, numbered through.
 *
 * @param files those that have rows, by the number of rows before them
 */
record StagedRows(NavigableMap<Long, StagedFile> files) implements RemoteRead {
    /** Only the files that the package touches. */
    StagedRows within(SourcePackage range) {
        return new StagedRows(new TreeMap<>(
                files.subMap(files.floorKey(range.offset()), true, range.offset() + range.rows(), false)));
    }

    @Override
    public ExtractedRows read(Connection inSnapshot, ExtractionRequest request, SourcePackage range)
            throws SQLException {
        return read(new ChunkReader(inSnapshot), request, range);
    }

    ExtractedRows read(ChunkReader chunks, ExtractionRequest request, SourcePackage range) throws SQLException {
        RowType type = request.rowType();
        List<Field> originFields = request.model().source(request.origin()).originFields();
        PackageBuilder collector = new PackageBuilder(type, request.filter(), range.rows());
        long end = range.offset() + range.rows();
        for (long next = range.offset(); next < end; ) {
            Map.Entry<Long, StagedFile> entry = Objects.requireNonNull(files.floorEntry(next));
            long start = entry.getKey();
            StagedFile file = entry.getValue();
            RowLayout layout = new RowLayout(type, originFields, file.fields());
            long found = chunks.read(
                    file.id(),
                    next - start,
                    Math.min(end - start, file.rows()),
                    (tuples, at, index) -> collector.add(
                            layout.convert(layout.decoder().decode(tuples, at), collector), start + index));
            if (found == 0) {
                throw new Conflict("The staged file " + file.name() + " was deleted while it was read.");
            }
            next += found;
        }
        return collector.rows();
    }
}
