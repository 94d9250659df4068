package dev.loadstone.data.source.spool;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.ValueFault;
import dev.loadstone.data.sql.TupleBuffer;
import dev.loadstone.model.value.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Packages of rows in a temporary file. One thread at a time adds rows; any thread reads a finished package. */
public final class Spool implements AutoCloseable {
    private static final int EXTENT_BYTES = 1 << 20;

    private final ScratchFile file = new ScratchFile();
    private final Map<Integer, List<Extent>> extents = new ConcurrentHashMap<>();
    private final Map<Long, ValueFault> faults = new ConcurrentHashMap<>();
    private final TupleBuffer buffer = new TupleBuffer();
    private final List<Field> fields;
    private final RowPacking packing;
    private int bufferedPackage;

    private record Extent(long offset, int length) {}

    public Spool(List<Field> fields) {
        this.fields = fields;
        packing = new RowPacking(fields);
    }

    /** Adds a whole package, which can be read at once. */
    public void add(int number, ExtractedRows rows) {
        faults.putAll(rows.faultsByPosition());
        for (int index = 0; index < rows.rows().size(); index++) {
            add(number, rows.rows().get(index), rows.positions()[index]);
        }
        flush();
    }

    /** Adds the rows, each to the package at its index, behind the rows which that package already has. */
    void distribute(Map<ExtractedRows, int[]> batch) {
        record Placed(int number, Row row, long position) {}
        List<Placed> placed = new ArrayList<>();
        batch.forEach((rows, numbers) -> {
            faults.putAll(rows.faultsByPosition());
            for (int index = 0; index < rows.rows().size(); index++) {
                Row row = rows.rows().get(index);
                placed.add(new Placed(numbers[index], row, rows.positions()[index]));
            }
        });
        // The sort is stable, so each package keeps the source's order.
        placed.sort(Comparator.comparingInt(Placed::number));
        placed.forEach(entry -> add(entry.number(), entry.row(), entry.position()));
        flush();
    }

    private void add(int number, Row row, long position) {
        if (number != bufferedPackage || buffer.size() >= EXTENT_BYTES) {
            flush();
            bufferedPackage = number;
        }
        packing.pack(row, position, buffer);
    }

    private void flush() {
        if (buffer.size() > 0) {
            Extent extent = new Extent(file.append(buffer.array(), 0, buffer.size()), buffer.size());
            extents.computeIfAbsent(bufferedPackage, number -> new ArrayList<>(1))
                    .add(extent);
            buffer.clear();
        }
    }

    public ExtractedRows read(SourcePackage range) {
        ExtractedRows rows = new ExtractedRows(range.rows());
        RowPacking own = new RowPacking(fields);
        for (Extent extent : extents.getOrDefault(range.number(), List.of())) {
            own.unpack(file.read(extent.offset(), extent.length()), faults, rows);
        }
        return rows;
    }

    @Override
    public void close() {
        file.close();
    }
}
