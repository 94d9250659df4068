package dev.loadstone.app.ui.transformation;

import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.value.Name;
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

    private static final Name UNCHOSEN = Name.of("");

    private final String label;
    private final String explanation;

    RuleType(String label, String explanation) {
        this.label = label;
        this.explanation = explanation;
    }

    static RuleType of(Rule.Derivation derivation) {
        return switch (derivation) {
            case Rule.Direct ignored -> SOURCE_FIELD;
            case Rule.FromLookup ignored -> LOOKUP;
            case Rule.Constant ignored -> CONSTANT;
            case Rule.Formula ignored -> FORMULA;
            case Rule.Routine ignored -> ROUTINE;
            case Rule.Initial ignored -> INITIAL;
            case Rule.NoUpdate ignored -> NO_UPDATE;
        };
    }

    static @Nullable TimeConversion timeOf(Rule.Derivation derivation) {
        return derivation instanceof Rule.Copy copy ? copy.time() : null;
    }

    String label() {
        return label;
    }

    String explanation() {
        return explanation;
    }

    boolean copiesField() {
        return switch (this) {
            case SOURCE_FIELD, LOOKUP -> true;
            case CONSTANT, FORMULA, ROUTINE, INITIAL, NO_UPDATE -> false;
        };
    }

    /** A first rule of this type that reads the given input. A field that is still to be chosen has the empty name. */
    Rule.Derivation starting(@Nullable RuleInput input) {
        return switch (this) {
            case SOURCE_FIELD -> new Rule.Direct(UNCHOSEN, null);
            case LOOKUP -> new Rule.FromLookup(UNCHOSEN, UNCHOSEN, null);
            case CONSTANT -> new Rule.Constant("");
            case FORMULA -> new Rule.Formula(input == null ? "" : input.id());
            case ROUTINE ->
                new Rule.Routine(
                        input == null || input.lookup() != null
                                ? ""
                                : "RESULT = SOURCE_FIELDS-" + input.field().lowerCase() + ".\n");
            case INITIAL -> new Rule.Initial();
            case NO_UPDATE -> new Rule.NoUpdate();
        };
    }

    /** The field that the rule copies, once it is chosen. */
    static Optional<RuleInput> chosenIn(Rule.Derivation derivation) {
        return RuleInput.copiedBy(derivation).filter(input -> !input.field().equals(UNCHOSEN));
    }
}
