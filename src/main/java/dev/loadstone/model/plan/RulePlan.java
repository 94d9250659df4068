package dev.loadstone.model.plan;

import dev.loadstone.model.Field;
import dev.loadstone.model.Rule;

/**
 * The rule of one target field.
 *
 * @param where such as {@code rules.COST} or {@code groups.Q1.AMOUNT}
 */
public record RulePlan(String where, Field target, Rule.Derivation derivation) {

    public boolean isCoded() {
        return derivation instanceof Rule.Formula || derivation instanceof Rule.Routine;
    }
}
