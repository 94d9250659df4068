package dev.loadstone.abap.facts.symbolic;

/**
 * Where a value is made.
 *
 * @param code the routine or rule that is running
 * @param where the text that the line counts in, which for a FORM of a library is that library
 */
public record Origin(String code, String where, int line) {
    static final Origin ENGINE = of("");

    public static Origin of(String code) {
        return new Origin(code, code, 1);
    }

    public Obstacle obstacle(String reason) {
        return new Obstacle(where, line, reason);
    }
}
