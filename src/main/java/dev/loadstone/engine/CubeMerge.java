package dev.loadstone.engine;

import dev.loadstone.model.Field;
import dev.loadstone.model.FieldType;
import dev.loadstone.model.Storage;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowIndex;
import dev.loadstone.row.RowKey;
import dev.loadstone.row.RowType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Adds up a package's rows of equal keys, so that a cube stores fewer. Its readers sum by key in any case. */
final class CubeMerge {
    private final RowKey key;
    private final List<Field> fields;
    private final int[] numbers;
    private final long[] limits;
    private final boolean exact;

    CubeMerge(StoreDefinition cube) {
        fields = cube.fields();
        key = RowType.ofPackage(fields).key(cube.key());
        numbers = IntStream.range(0, fields.size())
                .filter(slot -> !cube.key().contains(fields.get(slot).name()))
                .toArray();
        limits = fields.stream()
                .map(Field::type)
                .mapToLong(CubeMerge::largestSafeValue)
                .toArray();
        // Floats round at each addition, so merging them would make the sum depend on the package size.
        exact = Arrays.stream(numbers).noneMatch(slot -> fields.get(slot).type().storage() == Storage.FLOAT64);
    }

    private static long largestSafeValue(FieldType type) {
        if (type.kind() == FieldType.Kind.DEC && type.storage() == Storage.INT64) {
            return BigInteger.TEN.pow(type.length()).longValueExact() - 1;
        }
        return type.kind() == FieldType.Kind.INT ? Integer.MAX_VALUE : Long.MAX_VALUE;
    }

    List<Row> merge(List<Row> rows) {
        if (!exact) {
            return rows;
        }
        RowIndex firstOfKey = new RowIndex(key, rows.size());
        List<Row> merged = new ArrayList<>();
        for (Row row : rows) {
            Row first = firstOfKey.putIfAbsent(row);
            // A sum that does not fit stays two rows, as it would with smaller packages.
            if (first == null || !sumsFit(first, row)) {
                merged.add(row);
            } else {
                add(first, row);
            }
        }
        return merged;
    }

    private boolean sumsFit(Row left, Row right) {
        for (int slot : numbers) {
            boolean fits = switch (left.storage(slot)) {
                case INT32 -> fits(left.int32(slot), right.int32(slot), limits[slot]);
                case INT64 -> fits(left.int64(slot), right.int64(slot), limits[slot]);
                default ->
                    left.decimal(slot).add(right.decimal(slot)).precision()
                            <= fields.get(slot).type().length();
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

    private void add(Row sum, Row row) {
        for (int slot : numbers) {
            switch (sum.storage(slot)) {
                case INT32 -> sum.setInt32(slot, sum.int32(slot) + row.int32(slot));
                case INT64 -> sum.setInt64(slot, sum.int64(slot) + row.int64(slot));
                default -> sum.setDecimal(slot, sum.decimal(slot).add(row.decimal(slot)));
            }
        }
    }
}
