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
        if (derivation instanceof Rule.Direct direct) {
            return withTime("From " + direct.field(), direct.time());
        }
        if (derivation instanceof Rule.FromLookup rule) {
            return withTime("Lookup " + rule.lookup() + "." + rule.field(), rule.time());
        }
        if (derivation instanceof Rule.Constant constant) {
            return "Constant " + InvalidValue.quote(constant.text());
        }
        if (derivation instanceof Rule.Formula formula) {
            return "= " + formula.code().strip().replaceAll("\\s+", " ");
        }
        if (derivation instanceof Rule.Routine) {
            return "Routine";
        }
        return derivation instanceof Rule.Initial ? "Initial value" : "Not updated";
    }

    private static String withTime(String field, @Nullable TimeConversion time) {
        return time == null ? field : field + " as " + Words.of(time);
    }
}
