package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.model.problem.Place;

/**
 * Why something cannot be said of a transformation's logic.
 *
 * @param where such as {@code rules.V} or {@code start}
 * @param reason a clause for users, such as "multiplies QTY by PRICE"
 */
public record Obstacle(Place where, int line, String reason) {}
