package dev.loadstone.data.source.file.preview;

import dev.loadstone.model.value.FieldType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The digits that the values of a column need when they are read with one decimal mark. */
final class NumberProfile {
    private static final int USUAL_DIGITS = 15;
    private static final int DIGITS_IN_INT = 9;
    private static final int MOST_DECIMALS = 14;

    private boolean possible = true;
    private int wholeDigits;
    private int decimals;

    /** Null is a value that is no number. */
    void add(@Nullable BigDecimal number) {
        if (number == null) {
            possible = false;
        } else {
            wholeDigits = Math.max(wholeDigits, number.precision() - number.scale());
            decimals = Math.max(decimals, number.scale());
        }
    }

    boolean isPossible() {
        return possible;
    }

    /** With room for larger values in later files. */
    FieldType type() {
        if (decimals > MOST_DECIMALS || wholeDigits + decimals > FieldType.MAX_DIGITS) {
            return FieldType.FLOAT;
        }
        if (decimals == 0 && wholeDigits <= FieldType.MAX_DIGITS_IN_LONG) {
            return wholeDigits < DIGITS_IN_INT ? FieldType.INT : FieldType.INT8;
        }
        int scale = decimals == 1 ? 2 : decimals;
        return FieldType.dec(Math.min(FieldType.MAX_DIGITS, Math.max(USUAL_DIGITS, wholeDigits + scale + 2)), scale);
    }
}
