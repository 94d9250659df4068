package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.model.problem.Place;

/**
 * Where a value is made.
 *
 * @param code the routine or rule that is running
 * @param where the text that the line counts in, which for a FORM of a library is that library
 */
public record Origin(Place code, Place where, int line) {
    static final Origin ENGINE = of(Place.NONE);

    public static Origin of(Place code) {
        return new Origin(code, code, 1);
    }

    public Obstacle obstacle(String reason) {
        return new Obstacle(where, line, reason);
    }
}
