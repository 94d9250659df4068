package dev.loadstone.model.value;

import java.math.BigDecimal;

/** Reads, writes and compares values in their {@link Storage} form, boxed. Row loops use typed access instead. */
public final class Values {
    private Values() {}

    /** Reads a value as the model and the API spell it. Nothing is cut or rounded; empty text is the initial value. */
    public static Object parse(FieldType type, String text) {
        return switch (type.kind()) {
            case STRING -> Texts.storable(text);
            case CHAR -> Texts.toChar(type, text);
            case NUMC -> Texts.toNumc(type, text);
            case DATE -> Dates.parseDate(text);
            case TIME -> Dates.parseTime(text);
            case FLOAT -> Numbers.store(type, Numbers.parse(text));
            case INT, INT8, DEC -> exact(type, text);
        };
    }

    /** As {@link #parse}, for a value that a person has typed: a date or time may have any usual spelling. */
    public static Object parseTyped(FieldType type, String text) {
        return switch (type.kind()) {
            case DATE -> DateText.readAlone(text);
            case TIME -> DateText.readTime(text.strip());
            case CHAR, NUMC, STRING, INT, INT8, DEC, FLOAT -> parse(type, text);
        };
    }

    private static Object exact(FieldType type, String text) {
        BigDecimal number = Numbers.parse(text);
        if (number.stripTrailingZeros().scale() > type.scale()) {
            throw new InvalidValue(text, "has more decimals than " + type + " holds");
        }
        return Numbers.store(type, number);
    }

    /** The value as the API shows it. */
    public static String format(FieldType type, Object value) {
        return switch (type.kind()) {
            case CHAR, NUMC, STRING, INT, INT8 -> value.toString();
            case DATE -> Dates.formatDate((String) value);
            case TIME -> Dates.formatTime((String) value);
            case DEC -> Numbers.toDecimal(type, value).toPlainString();
            case FLOAT -> Numbers.formatFloat((Double) value);
        };
    }

    /** Orders two values of one type as PostgreSQL orders them in a store. */
    public static int compare(FieldType type, Object left, Object right) {
        return switch (type.storage()) {
            case TEXT -> Texts.compare((String) left, (String) right);
            case INT32, INT64 -> Long.compare(((Number) left).longValue(), ((Number) right).longValue());
            case FLOAT64 -> Double.compare((Double) left + 0.0, (Double) right + 0.0);
            case DECIMAL, OBJECT -> ((BigDecimal) left).compareTo((BigDecimal) right);
        };
    }
}
