package dev.loadstone.data.sql;

import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Numbers;
import java.math.BigDecimal;
import java.util.stream.LongStream;
import org.postgresql.util.ByteConverter;

/**
 * PostgreSQL's binary numeric: the number of digits, the weight of the first, the sign and the scale, then digits of
 * base 10,000. Amounts that fit a long take a path without BigDecimal.
 */
final class BinaryNumeric {
    static final int MAX_BYTES = 64;

    private static final int HEADER_BYTES = 8;
    private static final int BASE = 10_000;
    private static final int NEGATIVE = 0x4000;
    private static final int MAX_DIGITS_IN_LONG = 4;
    private static final long[] POWERS_OF_TEN = LongStream.iterate(1, power -> power * 10)
            .limit(FieldType.MAX_DIGITS_IN_LONG + 1L)
            .toArray();

    private BinaryNumeric() {}

    static long decodeUnscaled(byte[] bytes, int at, FieldType type) {
        int digits = BigEndian.int16(bytes, at);
        int sign = BigEndian.int16(bytes, at + 4);
        int shift = (BigEndian.int16(bytes, at + 2) + 1 - digits) * 4 + type.scale();
        if (digits <= MAX_DIGITS_IN_LONG && Math.abs(shift) <= type.length() && (sign == 0 || sign == NEGATIVE)) {
            long value = 0;
            for (int digit = 0; digit < digits; digit++) {
                value = value * BASE + BigEndian.int16(bytes, at + HEADER_BYTES + 2 * digit);
            }
            if (shift >= 0 && value < POWERS_OF_TEN[type.length() - shift]) {
                return (sign == 0 ? value : -value) * POWERS_OF_TEN[shift];
            }
            if (shift < 0) {
                long unscaled = value / POWERS_OF_TEN[-shift];
                if (unscaled * POWERS_OF_TEN[-shift] == value && unscaled < POWERS_OF_TEN[type.length()]) {
                    return sign == 0 ? unscaled : -unscaled;
                }
            }
        }
        return (Long) Numbers.store(type, decode(bytes, at));
    }

    static BigDecimal decode(byte[] bytes, int at) {
        int sign = BigEndian.int16(bytes, at + 4);
        if (sign != 0 && sign != NEGATIVE) {
            throw new InvalidValue("NaN or Infinity", "is not a number");
        }
        return (BigDecimal) ByteConverter.numeric(bytes, at, HEADER_BYTES + 2 * BigEndian.int16(bytes, at));
    }

    /** Returns the number of bytes written. */
    static int encode(long unscaled, int scale, byte[] bytes, int at) {
        int padding = -scale & 3;
        if (unscaled >= POWERS_OF_TEN[15] || unscaled <= -POWERS_OF_TEN[15]) {
            return encode(BigDecimal.valueOf(unscaled, scale), bytes, at);
        }
        long aligned = Math.abs(unscaled) * POWERS_OF_TEN[padding];
        int digits = 0;
        for (long rest = aligned; rest > 0; rest /= BASE) {
            digits++;
        }
        BigEndian.putInt16(bytes, at, digits);
        BigEndian.putInt16(bytes, at + 2, digits == 0 ? 0 : digits - 1 - (scale + padding) / 4);
        BigEndian.putInt16(bytes, at + 4, unscaled < 0 ? NEGATIVE : 0);
        BigEndian.putInt16(bytes, at + 6, scale);
        for (int digit = digits - 1; digit >= 0; digit--) {
            BigEndian.putInt16(bytes, at + HEADER_BYTES + 2 * digit, (int) (aligned % BASE));
            aligned /= BASE;
        }
        return HEADER_BYTES + 2 * digits;
    }

    static int encode(BigDecimal value, byte[] bytes, int at) {
        byte[] encoded = ByteConverter.numeric(value);
        System.arraycopy(encoded, 0, bytes, at, encoded.length);
        return encoded.length;
    }
}
