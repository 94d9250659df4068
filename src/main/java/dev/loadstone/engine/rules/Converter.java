package dev.loadstone.engine.rules;

import dev.loadstone.model.value.Conversion;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Numbers;
import dev.loadstone.model.value.TimeConversion;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The conversion of one rule, with the period that it derives from a date, if any. Called by generated code. */
public final class Converter {
    private final Conversion toDate;
    private final @Nullable TimeConversion time;
    private final Conversion conversion;
    private final long factor;
    private final long divisor;
    private final long limit;

    public Converter(FieldType from, @Nullable TimeConversion time, FieldType to) {
        this.toDate = new Conversion(from, FieldType.DATE);
        this.time = time;
        this.conversion = new Conversion(time == null ? from : time.resultType(), to);
        factor = powerOfTen(to.scale() - from.scale());
        divisor = powerOfTen(from.scale() - to.scale());
        long largest = switch (to.kind()) {
            case INT -> Integer.MAX_VALUE;
            case DEC -> powerOfTen(to.length()) - 1;
            case INT8, CHAR, NUMC, STRING, FLOAT, DATE, TIME -> Long.MAX_VALUE;
        };
        limit = largest / factor;
    }

    private static long powerOfTen(int exponent) {
        return BigInteger.TEN
                .pow(Math.max(0, Math.min(exponent, FieldType.MAX_DIGITS_IN_LONG)))
                .longValueExact();
    }

    public Object convert(Object value) {
        return conversion.apply(time == null ? value : time.apply((String) toDate.apply(value)));
    }

    /** Between ints, int8s and decs that are held as longs; only an extreme value takes the way through BigDecimal. */
    public long rescale(long unscaled) {
        long rounded = unscaled / divisor;
        if (Math.abs(unscaled % divisor) * 2 >= divisor) {
            rounded += Long.signum(unscaled);
        }
        if (rounded >= -limit && rounded <= limit) {
            return rounded * factor;
        }
        return ((Number) Numbers.store(
                        conversion.to(),
                        BigDecimal.valueOf(unscaled, conversion.from().scale())))
                .longValue();
    }
}
