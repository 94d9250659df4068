package dev.loadstone.data.source.spool;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ValueFault;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.data.sql.TupleBuffer;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/** A package's rows with their source positions, as binary tuples. For one thread. */
public final class RowPacking {
    private static final int POSITION_AT = Short.BYTES + Integer.BYTES;

    private final FieldType[] types;
    private final RowDecoder decoder;

    public RowPacking(List<Field> fields) {
        types = fields.stream().map(Field::type).toArray(FieldType[]::new);
        decoder = new RowDecoder(RowType.ofPackage(fields), fields);
    }

    public void pack(Row row, long position, TupleBuffer into) {
        into.beginTuple(1);
        into.int64(position);
        into.beginTuple(types.length);
        into.values(row, types);
    }

    /** The faults are by position. */
    public void unpack(byte[] bytes, Map<Long, ValueFault> faults, ExtractedRows into) {
        ByteBuffer view = ByteBuffer.wrap(bytes);
        for (int at = 0; at < bytes.length; at = RowDecoder.endOf(bytes, at)) {
            long position = view.getLong(at + POSITION_AT);
            at += POSITION_AT + Long.BYTES;
            into.add(decoder.decode(bytes, at), position);
            ValueFault fault = faults.isEmpty() ? null : faults.get(position);
            if (fault != null) {
                into.addFault(fault.field(), fault.message(), fault.texts());
            }
        }
    }
}
