package dev.loadstone.data.store.table;

import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Numbers;
import java.math.BigDecimal;

/** SQL that turns a stored value into another type, and gives NULL where that would lose or cut it. */
public final class FieldConversion {
    private static final String DIGITS = "'^ *[0-9]+$'";
    private static final String NUMBER = "'^ *[+-]?([0-9]{1,100}([.][0-9]{0,100})?|[.][0-9]{1,100}) *$'";

    private FieldConversion() {}

    public static String sql(String value, FieldType from, FieldType to) {
        if (keepsEveryValue(from, to)) {
            return value;
        }
        String text = asText(value, from);
        return switch (to.kind()) {
            case CHAR -> toChar(text, to) + " COLLATE \"C\"";
            case NUMC -> "(CASE WHEN %s ~ '^ *[0-9]*$' THEN %s END) COLLATE \"C\"".formatted(text, padded(text, to));
            case DATE -> toDate(text);
            case TIME -> toTime(text);
            case STRING -> text + " COLLATE \"C\"";
            case INT, INT8, DEC, FLOAT -> toNumber(from.isNumber() ? value + "::text::numeric" : parseNumber(text), to);
        };
    }

    /** Whether every stored value is, as it stands, a value of the new type. */
    public static boolean keepsEveryValue(FieldType from, FieldType to) {
        if (from.equals(to)) {
            return true;
        }
        return switch (from.kind()) {
            case CHAR, NUMC ->
                to.kind() == FieldType.Kind.STRING
                        || (to.kind() == FieldType.Kind.CHAR && !to.alpha() && to.length() >= from.length());
            case DEC -> to.kind() == FieldType.Kind.DEC && to.scale() == from.scale() && to.length() >= from.length();
            case STRING, INT, INT8, FLOAT, DATE, TIME -> false;
        };
    }

    static String inRange(String number, FieldType type) {
        BigDecimal largest = Numbers.largest(type);
        BigDecimal least = switch (type.kind()) {
            case INT, INT8 -> largest.negate().subtract(BigDecimal.ONE);
            case DEC, FLOAT -> largest.negate();
            case CHAR, NUMC, STRING, DATE, TIME -> throw new IllegalArgumentException(type + " is no number");
        };
        return "(%s BETWEEN %s AND %s)".formatted(number, least, largest);
    }

    // Dates and times become their digits, as in ABAP.
    private static String asText(String value, FieldType type) {
        return switch (type.kind()) {
            case DATE -> "coalesce(to_char(%s, 'YYYYMMDD'), '')".formatted(value);
            case TIME -> "replace(%s::text, ':', '')".formatted(value);
            case FLOAT -> value + "::text::numeric::text";
            case CHAR, NUMC, STRING, INT, INT8, DEC -> value + "::text";
        };
    }

    private static String parseNumber(String text) {
        return "(CASE WHEN %1$s = '' THEN 0 WHEN %1$s ~ %2$s THEN %1$s::numeric END)".formatted(text, NUMBER);
    }

    private static String toNumber(String number, FieldType type) {
        if (type.kind() == FieldType.Kind.FLOAT) {
            return "(CASE WHEN %1$s::float8::text::numeric = %1$s THEN %1$s::float8 END)".formatted(number);
        }
        return "(CASE WHEN round(%1$s, %2$s) = %1$s AND %3$s THEN %1$s::%4$s END)"
                .formatted(number, type.scale(), inRange(number, type), Sql.columnType(type));
    }

    private static String toChar(String text, FieldType type) {
        String alpha = type.alpha() ? "WHEN %s ~ %s THEN %s ".formatted(text, DIGITS, padded(text, type)) : "";
        // Lengths count UTF-16 units, of which a character beyond U+FFFF takes two.
        return """
                (CASE %3$sWHEN right(%1$s, 1) = ' ' THEN NULL WHEN octet_length(%1$s) <= %2$s THEN %1$s
                 WHEN length(regexp_replace(%1$s, E'[\\\\U00010000-\\\\U0010FFFF]', '..', 'g')) <= %2$s THEN %1$s END)""".formatted(text, type.length(), alpha);
    }

    private static String padded(String digits, FieldType type) {
        return "CASE WHEN length(ltrim(%1$s, ' 0')) <= %2$s THEN lpad(ltrim(%1$s, ' 0'), %2$s, '0') END"
                .formatted(digits, type.length());
    }

    // Counting days from the first of the month raises no error for 31 February; the way back finds it out.
    private static String toDate(String text) {
        String digits = "replace(%s, '-', '')".formatted(text);
        String date = "(make_date(left(%1$s, 4)::int, substr(%1$s, 5, 2)::int, 1) + right(%1$s, 2)::int - 1)"
                .formatted(digits);
        return """
                (CASE WHEN %1$s ~ '^0*$' THEN '-infinity'::date
                 WHEN %1$s ~ '^(?!0000)[0-9]{4}-?(0[1-9]|1[0-2])-?[0-9]{2}$'
                 THEN CASE WHEN to_char(%3$s, 'YYYYMMDD') = %2$s THEN %3$s END END)""".formatted(text, digits, date);
    }

    private static String toTime(String text) {
        return """
                (CASE WHEN %1$s ~ '^0*$' THEN '00:00'::time
                 WHEN %1$s ~ '^(([01][0-9]|2[0-3]):?[0-5][0-9]:?[0-5][0-9]|24:?00:?00)$'
                 THEN replace(%1$s, ':', '')::time END)""".formatted(text);
    }
}
