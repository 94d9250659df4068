package dev.loadstone.model.flow;

import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.TimeConversion;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A field that a rule reads: of the source row, or of a lookup's row. */
public record RuleInput(@Nullable Name lookup, Name field) {
    /** The field that a direct rule or a lookup rule copies. */
    public static Optional<RuleInput> copiedBy(Rule.Derivation derivation) {
        return derivation instanceof Rule.Copy copy ? Optional.of(of(copy)) : Optional.empty();
    }

    public static RuleInput of(Rule.Copy copy) {
        return switch (copy) {
            case Rule.Direct direct -> new RuleInput(null, direct.field());
            case Rule.FromLookup rule -> new RuleInput(rule.lookup(), rule.field());
        };
    }

    /** Reads {@code FIELD} or {@code LOOKUP.FIELD}. */
    public static RuleInput parse(String text) {
        int dot = text.indexOf('.');
        return new RuleInput(dot < 0 ? null : Name.of(text.substring(0, dot)), Name.of(text.substring(dot + 1)));
    }

    public String id() {
        return lookup == null ? field.id() : lookup.id() + "." + field.id();
    }

    /** The rule that copies this field. */
    public Rule.Derivation copied(@Nullable TimeConversion time) {
        return lookup == null ? new Rule.Direct(field, time) : new Rule.FromLookup(lookup, field, time);
    }
}
