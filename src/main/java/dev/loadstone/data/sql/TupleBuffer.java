package dev.loadstone.data.sql;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Storage;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Collects tuples in PostgreSQL's binary COPY format, without the header and trailer of a stream. */
public final class TupleBuffer {
    private byte[] bytes = new byte[1 << 16];
    private int size;

    public void beginTuple(int columns) {
        reserve(Short.BYTES);
        BigEndian.putInt16(bytes, size, columns);
        size += Short.BYTES;
    }

    /** Adds the row's first slots, one per type. */
    public void values(Row row, FieldType[] types) {
        for (int slot = 0; slot < types.length; slot++) {
            value(row, slot, types[slot]);
        }
    }

    /**
     * Adds one slot of a row.
     *
     * @throws InvalidValue for a date or time that is none
     */
    public void value(Row row, int slot, FieldType type) {
        switch (type.kind()) {
            case CHAR, NUMC, STRING -> text(row.text(slot));
            case INT -> int32(row.int32(slot));
            case INT8 -> int64(row.int64(slot));
            case FLOAT -> int64(Double.doubleToLongBits(row.float64(slot) + 0.0));
            case DATE -> int32(BinaryDate.encode(row.text(slot)));
            case TIME -> int64(Dates.secondOfDay(row.text(slot)) * 1_000_000L);
            case DEC -> {
                reserve(Integer.BYTES + BinaryNumeric.MAX_BYTES);
                int at = size + Integer.BYTES;
                endValue(
                        type.storage() == Storage.INT64
                                ? BinaryNumeric.encode(row.int64(slot), type.scale(), bytes, at)
                                : BinaryNumeric.encode(row.decimal(slot), bytes, at));
            }
        }
    }

    public void text(String text) {
        int length = text.length();
        reserve(Integer.BYTES + length);
        int start = size + Integer.BYTES;
        for (int index = 0; index < length; index++) {
            char character = text.charAt(index);
            if (character >= 0x80) {
                byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
                binary(encoded, encoded.length);
                return;
            }
            bytes[start + index] = (byte) character;
        }
        endValue(length);
    }

    public void binary(byte[] value, int length) {
        reserve(Integer.BYTES + length);
        System.arraycopy(value, 0, bytes, size + Integer.BYTES, length);
        endValue(length);
    }

    /** Adds a NULL. */
    public void absent() {
        reserve(Integer.BYTES);
        BigEndian.putInt32(bytes, size, -1);
        size += Integer.BYTES;
    }

    public void int32(int value) {
        reserve(Integer.BYTES + Integer.BYTES);
        BigEndian.putInt32(bytes, size + Integer.BYTES, value);
        endValue(Integer.BYTES);
    }

    public void int64(long value) {
        reserve(Integer.BYTES + Long.BYTES);
        BigEndian.putInt64(bytes, size + Integer.BYTES, value);
        endValue(Long.BYTES);
    }

    /** The backing array, valid up to {@link #size} and until the next change. */
    public byte[] array() {
        return bytes;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    private void endValue(int length) {
        BigEndian.putInt32(bytes, size, length);
        size += Integer.BYTES + length;
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length * 2));
        }
    }
}
