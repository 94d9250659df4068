package dev.loadstone.model.flow;

import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.TimeConversion;
import dev.loadstone.model.value.Words;
import org.jspecify.annotations.Nullable;

/** A rule in a few words. */
public final class RuleSummary {
    private RuleSummary() {}

    public static String of(Rule.Derivation derivation) {
        return switch (derivation) {
            case Rule.Copy copy when copy.field().toString().isEmpty() -> "No field chosen";
            case Rule.Direct direct -> withTime("From " + direct.field(), direct.time());
            case Rule.FromLookup rule -> withTime("Lookup " + rule.lookup() + "." + rule.field(), rule.time());
            case Rule.Constant constant -> "Constant " + InvalidValue.quote(constant.text());
            case Rule.Formula formula -> "= " + formula.code().strip().replaceAll("\\s+", " ");
            case Rule.Routine ignored -> "Routine";
            case Rule.Initial ignored -> "Initial value";
            case Rule.NoUpdate ignored -> "Not updated";
        };
    }

    private static String withTime(String field, @Nullable TimeConversion time) {
        return time == null ? field : field + " as " + Words.of(time);
    }
}
