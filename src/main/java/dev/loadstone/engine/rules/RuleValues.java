package dev.loadstone.engine.rules;

import dev.loadstone.model.definition.Rule;

/** What the kind of a rule says about its field. */
public final class RuleValues {
    private RuleValues() {}

    /** False if the rule leaves the field initial in every row. */
    public static boolean givesValue(Rule.Derivation derivation) {
        return switch (derivation) {
            case Rule.Direct ignored -> true;
            case Rule.Constant ignored -> true;
            case Rule.FromLookup ignored -> true;
            case Rule.Formula ignored -> true;
            case Rule.Routine ignored -> true;
            case Rule.Initial ignored -> false;
            case Rule.NoUpdate ignored -> false;
        };
    }
}
