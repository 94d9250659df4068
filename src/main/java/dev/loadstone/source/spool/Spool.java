package dev.loadstone.source.spool;

import dev.loadstone.model.Field;
import dev.loadstone.model.FieldType;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowType;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.source.ValueFault;
import dev.loadstone.sql.RowDecoder;
import dev.loadstone.sql.TupleBuffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;

/** Packages of rows in a temporary file. One thread at a time adds rows; any thread reads a finished package. */
public final class Spool implements AutoCloseable {
    private static final int EXTENT_BYTES = 1 << 20;
    private static final int POSITION_AT = Short.BYTES + Integer.BYTES;

    private final ScratchFile file = new ScratchFile();
    private final Map<Integer, List<Extent>> extents = new ConcurrentHashMap<>();
    private final Map<Long, ValueFault> faults = new ConcurrentHashMap<>();
    private final TupleBuffer buffer = new TupleBuffer();
    private final RowType type;
    private final List<Field> fields;
    private final FieldType[] types;
    private int bufferedPackage;

    private record Extent(long offset, int length) {}

    public Spool(List<Field> fields) {
        this.fields = fields;
        type = RowType.ofPackage(fields);
        types = fields.stream().map(Field::type).toArray(FieldType[]::new);
    }

    /** Adds a whole package, which can be read at once. */
    public void add(int number, ExtractedRows rows) {
        rows.faults().forEach(fault -> faults.put(rows.positions()[fault.record() - 1], fault));
        for (int index = 0; index < rows.rows().size(); index++) {
            add(number, rows.rows().get(index), rows.positions()[index]);
        }
        flush();
    }

    /** Adds the rows, each to the package at its index, behind the rows which that package already has. */
    void distribute(List<ExtractedRows> batch, ToIntFunction<Row> packageOf) {
        record Placed(int number, Row row, long position) {}
        List<Placed> placed = new ArrayList<>();
        for (ExtractedRows rows : batch) {
            rows.faults().forEach(fault -> faults.put(rows.positions()[fault.record() - 1], fault));
            for (int index = 0; index < rows.rows().size(); index++) {
                Row row = rows.rows().get(index);
                placed.add(new Placed(packageOf.applyAsInt(row), row, rows.positions()[index]));
            }
        }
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
        buffer.beginTuple(1);
        buffer.int64(position);
        buffer.beginTuple(types.length);
        buffer.values(row, types);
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
        RowDecoder decoder = new RowDecoder(type, fields);
        for (Extent extent : extents.getOrDefault(range.number(), List.of())) {
            byte[] bytes = file.read(extent.offset(), extent.length());
            ByteBuffer view = ByteBuffer.wrap(bytes);
            for (int at = 0; at < bytes.length; at = RowDecoder.endOf(bytes, at)) {
                long position = view.getLong(at + POSITION_AT);
                at += POSITION_AT + Long.BYTES;
                rows.add(decoder.decode(bytes, at), position);
                ValueFault fault = faults.isEmpty() ? null : faults.get(position);
                if (fault != null) {
                    rows.addFault(fault.field(), fault.message(), fault.texts());
                }
            }
        }
        return rows;
    }

    @Override
    public void close() {
        file.close();
    }
}
