package dev.loadstone.engine.merge;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Storage;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Adds some numbers of one row to those of another. */
final class RowSums {
    private final List<Field> fields;
    private final int[] numbers;
    private final long[] limits;

    RowSums(List<Field> fields, IntPredicate isSummed) {
        this.fields = fields;
        numbers = IntStream.range(0, fields.size()).filter(isSummed).toArray();
        limits = fields.stream()
                .map(Field::type)
                .mapToLong(RowSums::largestSafeValue)
                .toArray();
    }

    /** Only for numbers that are held as an int or a long. */
    private static long largestSafeValue(FieldType type) {
        return switch (type.kind()) {
            case INT -> Integer.MAX_VALUE;
            case DEC ->
                type.storage() == Storage.INT64
                        ? BigInteger.TEN.pow(type.length()).longValueExact() - 1
                        : Long.MAX_VALUE;
            case INT8, CHAR, NUMC, STRING, FLOAT, DATE, TIME -> Long.MAX_VALUE;
        };
    }

    /** Returns false, and changes nothing, if a sum would not fit its field. */
    boolean add(Row sum, Row row) {
        if (!sumsFit(sum, row)) {
            return false;
        }
        for (int slot : numbers) {
            switch (sum.storage(slot)) {
                case INT32 -> sum.setInt32(slot, sum.int32(slot) + row.int32(slot));
                case INT64 -> sum.setInt64(slot, sum.int64(slot) + row.int64(slot));
                case FLOAT64 -> sum.setFloat64(slot, sum.float64(slot) + row.float64(slot));
                case DECIMAL -> sum.setDecimal(slot, sum.decimal(slot).add(row.decimal(slot)));
                case TEXT, OBJECT -> throw new IllegalArgumentException("Slot " + slot + " holds no number");
            }
        }
        return true;
    }

    private boolean sumsFit(Row left, Row right) {
        for (int slot : numbers) {
            boolean fits = switch (left.storage(slot)) {
                case INT32 -> fits(left.int32(slot), right.int32(slot), limits[slot]);
                case INT64 -> fits(left.int64(slot), right.int64(slot), limits[slot]);
                case FLOAT64 -> Double.isFinite(left.float64(slot) + right.float64(slot));
                case DECIMAL ->
                    left.decimal(slot).add(right.decimal(slot)).precision()
                            <= fields.get(slot).type().length();
                case TEXT, OBJECT -> throw new IllegalArgumentException("Slot " + slot + " holds no number");
            };
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    private static boolean fits(long left, long right, long limit) {
        return right >= 0 ? left <= limit - right : left >= -limit - right;
    }
}
