package dev.loadstone.abap.facts;

import dev.loadstone.abap.Obstacle;

/**
 * Where a value is made.
 *
 * @param code the routine or rule that is running
 * @param where the text that the line counts in, which for a FORM of a library is that library
 */
record Origin(String code, String where, int line) {
    static final Origin ENGINE = of("");

    static Origin of(String code) {
        return new Origin(code, code, 1);
    }

    Obstacle obstacle(String reason) {
        return new Obstacle(where, line, reason);
    }
}
