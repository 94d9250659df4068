package dev.loadstone.data.sql;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Numbers;
import dev.loadstone.model.value.Storage;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * Reads tuples of PostgreSQL's binary COPY format. Each column must have its field's {@link Sql#baseType} or
 * {@link Sql#columnType}. A NULL leaves the initial value. For one thread.
 */
public final class RowDecoder {
    private final RowType type;
    private final FieldType[] columns;
    private final int[] slots;
    private final RecentTexts texts = new RecentTexts();
    private final ObjIntConsumer<InvalidValue> misfits;

    /** Reads the given fields of the type, in that order; the others stay initial. */
    public RowDecoder(RowType type, List<Field> columns) {
        this(type, columns, (invalid, slot) -> {
            throw invalid;
        });
    }

    /** A value that its field cannot hold, such as NaN, is handed over with its slot, which stays initial. */
    public RowDecoder(RowType type, List<Field> columns, ObjIntConsumer<InvalidValue> misfits) {
        this.type = type;
        this.misfits = misfits;
        this.columns = columns.stream().map(Field::type).toArray(FieldType[]::new);
        this.slots =
                columns.stream().mapToInt(column -> type.slotOf(column.name())).toArray();
    }

    public Row decode(byte[] bytes, int tupleStart) {
        Row row = type.newRow();
        int at = tupleStart + Short.BYTES;
        for (int column = 0; column < columns.length; column++) {
            int length = BigEndian.int32(bytes, at);
            at += Integer.BYTES;
            if (length >= 0) {
                try {
                    decodeValue(row, slots[column], columns[column], bytes, at, length);
                } catch (InvalidValue invalid) {
                    misfits.accept(invalid, slots[column]);
                }
                at += length;
            }
        }
        return row;
    }

    /** Where the next tuple starts, for tuples that lie one after the other. */
    public static int endOf(byte[] bytes, int tupleStart) {
        int at = tupleStart + Short.BYTES;
        for (int left = BigEndian.int16(bytes, tupleStart); left > 0; left--) {
            at += Integer.BYTES + Math.max(0, BigEndian.int32(bytes, at));
        }
        return at;
    }

    private void decodeValue(Row row, int slot, FieldType type, byte[] bytes, int at, int length) {
        switch (type.kind()) {
            case CHAR, NUMC, STRING -> row.setText(slot, texts.of(bytes, at, length));
            case INT -> row.setInt32(slot, BigEndian.int32(bytes, at));
            case INT8 -> row.setInt64(slot, BigEndian.int64(bytes, at));
            case FLOAT -> row.setFloat64(slot, Double.longBitsToDouble(BigEndian.int64(bytes, at)));
            case DATE -> row.setText(slot, BinaryDate.decode(BigEndian.int32(bytes, at)));
            case TIME -> row.setText(slot, Dates.timeOf((int) (BigEndian.int64(bytes, at) / 1_000_000)));
            case DEC -> {
                if (type.storage() == Storage.INT64) {
                    row.setInt64(slot, BinaryNumeric.decodeUnscaled(bytes, at, type));
                } else {
                    row.setDecimal(slot, (BigDecimal) Numbers.store(type, BinaryNumeric.decode(bytes, at)));
                }
            }
        }
    }
}
