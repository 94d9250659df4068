package dev.loadstone.model.value;

import java.time.LocalDate;
import java.time.temporal.IsoFields;

/** A period that a rule derives from a date. The initial date gives zeros. */
public enum TimeConversion {
    CALYEAR(4),
    CALQUARTER(5),
    CALMONTH(6),
    /** The ISO week, with the year that the week belongs to. */
    CALWEEK(6);

    private final int digits;

    TimeConversion(int digits) {
        this.digits = digits;
    }

    public FieldType resultType() {
        return FieldType.numc(digits);
    }

    public String apply(String date) {
        if (date.equals(FieldType.INITIAL_DATE)) {
            return "0".repeat(digits);
        }
        LocalDate day = Dates.toLocalDate(date);
        int period = switch (this) {
            case CALYEAR -> day.getYear();
            case CALQUARTER -> day.getYear() * 10 + (day.getMonthValue() + 2) / 3;
            case CALMONTH -> day.getYear() * 100 + day.getMonthValue();
            case CALWEEK -> day.get(IsoFields.WEEK_BASED_YEAR) * 100 + day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
        };
        return Dates.padded(period, digits);
    }
}
