package dev.loadstone.model.value;

/** A value that does not fit where it should go. The caller adds where it was found. */
public final class InvalidValue extends RuntimeException {
    private static final int LONGEST_QUOTE = 200;

    private final String value;
    private final String fault;

    public InvalidValue(String value, String fault) {
        // No stack trace: a load may meet one of these per row.
        super(quote(value) + " " + fault, null, false, false);
        this.value = value;
        this.fault = fault;
    }

    public String value() {
        return value;
    }

    /** What is wrong, as the rest of a sentence that begins with the value. */
    public String fault() {
        return fault;
    }

    public static String quote(String value) {
        String shown = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "…" : value;
        return "'" + shown.replace("\0", "\\0") + "'";
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
