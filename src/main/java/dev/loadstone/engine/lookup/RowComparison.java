package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Numbers;
import dev.loadstone.model.value.Storage;
import dev.loadstone.model.value.Texts;

/** Compares a slot of one row with a slot of another, as PostgreSQL compares the two values. */
@FunctionalInterface
interface RowComparison {
    int compare(Row left, Row right);

    static boolean haveOneForm(FieldType left, FieldType right) {
        return left.storage() == right.storage() && left.scale() == right.scale();
    }

    static RowComparison of(FieldType leftType, int leftSlot, FieldType rightType, int rightSlot) {
        if (leftType.storage() == Storage.FLOAT64 || rightType.storage() == Storage.FLOAT64) {
            return (left, right) ->
                    Double.compare(asFloat(leftType, left, leftSlot), asFloat(rightType, right, rightSlot));
        }
        return switch (haveOneForm(leftType, rightType) ? leftType.storage() : Storage.DECIMAL) {
            case TEXT -> (left, right) -> compareTexts(left.text(leftSlot), right.text(rightSlot));
            case INT32 -> (left, right) -> Integer.compare(left.int32(leftSlot), right.int32(rightSlot));
            case INT64 -> (left, right) -> Long.compare(left.int64(leftSlot), right.int64(rightSlot));
            case FLOAT64, DECIMAL, OBJECT ->
                (left, right) -> Numbers.toDecimal(leftType, left.get(leftSlot))
                        .compareTo(Numbers.toDecimal(rightType, right.get(rightSlot)));
        };
    }

    private static int compareTexts(String left, String right) {
        return left.equals(right) ? 0 : Texts.compare(left, right);
    }

    private static double asFloat(FieldType type, Row row, int slot) {
        return type.storage() == Storage.FLOAT64
                ? row.float64(slot) + 0.0
                : Numbers.toDecimal(type, row.get(slot)).doubleValue();
    }
}
