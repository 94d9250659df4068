package dev.loadstone.app.ui.design.forms;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.LinkedHashMap;
import java.util.Map;

/** One partition per year, for a date, a year, or a period that starts with its year. */
final class YearParts {
    private static final int MOST_YEARS = 100;
    private static final int YEAR_DIGITS = 4;

    private YearParts() {}

    static Map<Name, Selection> of(FieldType type, int first, int last) {
        if (first < 1000 || last > 9999 || last < first || last - first >= MOST_YEARS) {
            throw new Refusal("Give two four-digit years in order, less than " + MOST_YEARS + " apart.");
        }
        Map<Name, Selection> parts = new LinkedHashMap<>();
        for (int year = first; year <= last; year++) {
            parts.put(Name.of("Y" + year), Selection.of(entry(type, String.valueOf(year))));
        }
        return parts;
    }

    private static Selection.Entry entry(FieldType type, String year) {
        int periodDigits = type.length() - YEAR_DIGITS;
        return switch (type.kind()) {
            case DATE -> new Selection.Range(year + "-01-01", year + "-12-31");
            case INT, INT8 -> new Selection.Value(year);
            case CHAR, NUMC -> {
                if (periodDigits < 0) {
                    throw holdsNoYear(type);
                }
                yield periodDigits == 0
                        ? new Selection.Value(year)
                        : new Selection.Range(year + "0".repeat(periodDigits), year + "9".repeat(periodDigits));
            }
            case STRING, DEC, FLOAT, TIME -> throw holdsNoYear(type);
        };
    }

    private static Refusal holdsNoYear(FieldType type) {
        return new Refusal("A field of type " + type + " holds no year. Partition by a date, a year or a month.");
    }
}
