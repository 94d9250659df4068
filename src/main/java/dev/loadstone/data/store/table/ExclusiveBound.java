package dev.loadstone.data.store.table;

import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Numbers;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The exclusive upper bound that PostgreSQL's range partitions need for an inclusive one. */
final class ExclusiveBound {
    private static final String END_OF_DAY = "240000";

    private ExclusiveBound() {}

    /** The least value above the given one, or null if the type has none. Text may grow past its field's length. */
    static @Nullable Object of(FieldType type, Object value) {
        return switch (type.kind()) {
            case CHAR, STRING -> value + "\u0001";
            case NUMC -> ofDigits((String) value);
            case DATE -> value.equals(Dates.LAST_DATE) ? null : DayNumber.toDate(DayNumber.of((String) value) + 1);
            case TIME -> value.equals(END_OF_DAY) ? null : Dates.timeOf(Dates.secondOfDay((String) value) + 1);
            case FLOAT -> (Double) value == Double.MAX_VALUE ? null : (Object) Math.nextUp((Double) value);
            case INT, INT8, DEC -> ofNumber(type, Numbers.toDecimal(type, value));
        };
    }

    // With no gap between 2023 and 2024, a query for both years can skip the partition of the others.
    private static @Nullable String ofDigits(String digits) {
        String next = new BigInteger(digits).add(BigInteger.ONE).toString();
        return next.length() > digits.length() ? null : "0".repeat(digits.length() - next.length()) + next;
    }

    private static @Nullable Object ofNumber(FieldType type, BigDecimal number) {
        return number.compareTo(Numbers.largest(type)) >= 0 ? null : Numbers.store(type, number.add(number.ulp()));
    }
}
