package dev.loadstone.model.value;

import dev.loadstone.model.value.FieldType.Kind;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** How a rule turns a value of one type into another: decimals are rounded, anything else that is lost is an error. */
public record Conversion(FieldType from, FieldType to) {

    /** Whether any value could be converted; an amount is never a date. */
    public boolean isPossible() {
        if (isCalendar(from) && isCalendar(to)) {
            return from.kind() == to.kind();
        }
        return !(isCalendar(from) && hasFraction(to)) && !(isCalendar(to) && hasFraction(from));
    }

    /** Whether every value keeps its storage form, so that a plain assignment converts it. */
    public boolean isIdentity() {
        if (from.equals(to)) {
            return true;
        }
        return switch (to.kind()) {
            case CHAR -> !to.alpha() && isSizedText(from) && from.length() <= to.length();
            case STRING -> isSizedText(from);
            case DEC ->
                from.kind() == Kind.DEC
                        && from.storage() == to.storage()
                        && from.scale() == to.scale()
                        && from.length() <= to.length();
            case NUMC, INT, INT8, FLOAT, DATE, TIME -> false;
        };
    }

    /** Whether some value would be rounded or refused. */
    public boolean isLossy() {
        if (isIdentity()) {
            return false;
        }
        return switch (to.kind()) {
            case CHAR -> longestText(from) > to.length();
            case NUMC -> !(from.kind() == Kind.NUMC || isCalendar(from)) || longestText(from) > to.length();
            case INT, INT8, DEC -> from.scale() > to.scale() || integerDigits(from) > safeIntegerDigits(to);
            case FLOAT -> integerDigits(from) + from.scale() > 15;
            case STRING -> false;
            case DATE, TIME -> true;
        };
    }

    public Object apply(Object value) {
        return switch (to.kind()) {
            case STRING -> text(value);
            case CHAR -> Texts.toChar(to, text(value));
            case NUMC -> Texts.toNumc(to, from.isNumber() ? whole(value) : text(value));
            case DATE -> Dates.parseDate(from.isNumber() ? wholeDigits(value, 8) : text(value));
            case TIME -> Dates.parseTime(from.isNumber() ? wholeDigits(value, 6) : text(value));
            case INT, INT8, DEC, FLOAT -> Numbers.store(to, Numbers.toDecimal(from, value));
        };
    }

    /** For a value that others must not exceed: a number is rounded down, and one too large becomes the largest. */
    public Object applyToUpperBound(Object value) {
        boolean rounds = to.kind() == Kind.NUMC ? from.isNumber() : to.isNumber() && to.kind() != Kind.FLOAT;
        if (!rounds) {
            return apply(value);
        }
        BigDecimal bound = Numbers.toDecimal(from, value)
                .setScale(to.scale(), RoundingMode.FLOOR)
                .min(Numbers.largest(to));
        return to.isNumber() ? Numbers.store(to, bound) : Texts.toNumc(to, bound.toPlainString());
    }

    private String text(Object value) {
        return from.isNumber() ? Values.format(from, value) : (String) value;
    }

    private String whole(Object value) {
        return Numbers.toDecimal(from, value).setScale(0, RoundingMode.HALF_UP).toPlainString();
    }

    private String wholeDigits(Object value, int digits) {
        String text = whole(value);
        return "0".repeat(Math.max(0, digits - text.length())) + text;
    }

    private static boolean isCalendar(FieldType type) {
        return switch (type.kind()) {
            case DATE, TIME -> true;
            case CHAR, NUMC, STRING, INT, INT8, DEC, FLOAT -> false;
        };
    }

    private static boolean hasFraction(FieldType type) {
        return type.kind() == Kind.FLOAT || type.scale() > 0;
    }

    private static boolean isSizedText(FieldType type) {
        return type.kind() == Kind.CHAR || type.kind() == Kind.NUMC;
    }

    private static int longestText(FieldType type) {
        return switch (type.kind()) {
            case CHAR, NUMC -> type.length();
            case DATE -> 8;
            case TIME -> 6;
            case INT, INT8 -> integerDigits(type) + 1;
            case DEC -> type.length() + 3;
            case STRING, FLOAT -> Integer.MAX_VALUE;
        };
    }

    private static int integerDigits(FieldType type) {
        return switch (type.kind()) {
            case INT -> 10;
            case INT8 -> 19;
            case DEC, NUMC -> type.length() - type.scale();
            case DATE, TIME -> longestText(type);
            case CHAR, STRING, FLOAT -> Short.MAX_VALUE;
        };
    }

    private static int safeIntegerDigits(FieldType type) {
        return type.kind() == Kind.DEC ? integerDigits(type) : integerDigits(type) - 1;
    }
}
