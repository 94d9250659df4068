package dev.loadstone.app.ui.transformation;

import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.value.TimeConversion;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The kinds of rule, as the rule panel offers them. */
enum RuleType {
    SOURCE_FIELD("Source field", "Copies a field of the source row."),
    LOOKUP("Lookup", "Copies a field of the row that a lookup found."),
    CONSTANT("Constant", "The same value in every row."),
    FORMULA("Formula", ""),
    ROUTINE("Routine", ""),
    INITIAL("Initial value", "Blank or zero, even where a value is stored."),
    NO_UPDATE("Not updated", "A stored value stays, unless the end routine sets one.");

    private final String label;
    private final String explanation;

    RuleType(String label, String explanation) {
        this.label = label;
        this.explanation = explanation;
    }

    static RuleType of(Rule.Derivation derivation) {
        if (derivation instanceof Rule.Direct) {
            return SOURCE_FIELD;
        }
        if (derivation instanceof Rule.FromLookup) {
            return LOOKUP;
        }
        if (derivation instanceof Rule.Constant) {
            return CONSTANT;
        }
        if (derivation instanceof Rule.Formula) {
            return FORMULA;
        }
        if (derivation instanceof Rule.Routine) {
            return ROUTINE;
        }
        return derivation instanceof Rule.Initial ? INITIAL : NO_UPDATE;
    }

    static @Nullable TimeConversion timeOf(Rule.Derivation derivation) {
        if (derivation instanceof Rule.Direct direct) {
            return direct.time();
        }
        return derivation instanceof Rule.FromLookup rule ? rule.time() : null;
    }

    String label() {
        return label;
    }

    String explanation() {
        return explanation;
    }

    boolean copiesField() {
        return this == SOURCE_FIELD || this == LOOKUP;
    }

    /** A first rule of this type that reads the given input. Empty for a type whose field must be chosen first. */
    Optional<Rule.Derivation> starting(@Nullable RuleInput input) {
        return switch (this) {
            case SOURCE_FIELD, LOOKUP -> Optional.empty();
            case CONSTANT -> Optional.of(new Rule.Constant(""));
            case FORMULA -> Optional.of(new Rule.Formula(input == null ? "" : input.id()));
            case ROUTINE ->
                Optional.of(new Rule.Routine(
                        input == null || input.lookup() != null
                                ? ""
                                : "RESULT = SOURCE_FIELDS-" + input.field().lowerCase() + ".\n"));
            case INITIAL -> Optional.of(new Rule.Initial());
            case NO_UPDATE -> Optional.of(new Rule.NoUpdate());
        };
    }
}
