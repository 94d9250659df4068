package dev.loadstone.model.plan;

import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;

/**
 * The rule of one target field.
 *
 * @param where such as {@code rules.COST} or {@code groups.Q1.AMOUNT}
 */
public record RulePlan(Place where, Field target, Rule.Derivation derivation) {

    public boolean isCoded() {
        return derivation instanceof Rule.Coded;
    }
}
