package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.NumberConversions;
import dev.loadstone.abap.type.Scalar;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A number as WRITE shows it.
 *
 * @param width the characters that there is room for
 * @param grouping whether thousands are separated as far as there is room
 * @param decimals null for those of the type
 * @param exponent null for the number's own
 */
record WrittenNumber(
        int width,
        boolean grouping,
        boolean signed,
        @Nullable Integer decimals,
        @Nullable Integer exponent) {
    private static final int FLOAT_DECIMALS = 16;

    String of(BigDecimal number, Scalar type) {
        if (type.isFixedPoint()) {
            int usual = type.is(Scalar.Kind.EXACT) ? number.scale() : type.decimals();
            BigDecimal shown = withDecimals(number, type, decimals == null ? usual : decimals);
            String sign = !signed ? "" : shown.signum() < 0 ? "-" : " ";
            return grouped(shown.abs().toPlainString(), grouping ? width - sign.length() : 0) + sign;
        }
        String sign = signed && number.signum() < 0 ? "-" : "";
        return sign
                + (type.is(Scalar.Kind.F)
                        ? binary(number.abs(), width - (signed ? 1 : 0))
                        : decimal(number.abs(), width - sign.length()));
    }

    /** Type f gives up decimals to fit. */
    private String binary(BigDecimal number, int room) {
        BigDecimal mantissa = exponent == null ? number : number.movePointLeft(exponent);
        int all = exponent == null
                ? FLOAT_DECIMALS
                : FLOAT_DECIMALS + 1 - Math.max(1, mantissa.precision() - mantissa.scale());
        for (int places = Math.max(0, decimals == null ? all : Math.min(decimals, FLOAT_DECIMALS));
                places >= 0;
                places--) {
            String text = exponent == null
                    ? NumberConversions.scientific(number, places + 1)
                    : mantissa.setScale(places, RoundingMode.HALF_UP).toPlainString()
                            + (exponent == 0 ? "" : String.format(Locale.ROOT, "E%+03d", exponent));
            if (text.length() <= room) {
                return text;
            }
        }
        return exponent == null
                ? "*".repeat(Math.max(0, room))
                : new WrittenNumber(width, grouping, signed, decimals, null).binary(number, room);
    }

    private String decimal(BigDecimal number, int room) {
        BigDecimal bare = number.stripTrailingZeros();
        int all = Math.max(0, decimals == null ? bare.scale() : decimals);
        for (int places = Math.min(all, room); places >= 0; places--) {
            String text = number.setScale(places, RoundingMode.HALF_UP).toPlainString();
            if (text.length() <= room) {
                return grouped(text, grouping ? room : 0);
            }
        }
        return (String) Cell.of(bare, Scalar.DECFLOAT34).as(Scalar.character(Math.max(1, room)));
    }

    /** Negative decimals divide a fixed point number by that power of ten. */
    static BigDecimal withDecimals(BigDecimal number, Scalar type, int decimals) {
        BigDecimal scaled = decimals < 0 && type.isFixedPoint() ? number.movePointRight(decimals) : number;
        return scaled.setScale(Math.max(0, decimals), RoundingMode.HALF_UP);
    }

    /** Separates the thousands from the right, for as long as there is room. */
    static String grouped(String digits, int room) {
        StringBuilder text = new StringBuilder(digits);
        int whole = digits.length()
                - TextChanges.shiftDeleting(digits, "0123456789", true).length();
        for (int at = whole - 3; at > 0 && text.length() < room; at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }
}
