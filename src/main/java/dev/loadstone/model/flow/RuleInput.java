package dev.loadstone.model.flow;

import dev.loadstone.model.Name;
import dev.loadstone.model.Rule;
import dev.loadstone.model.TimeConversion;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A field that a rule reads: of the source row, or of a lookup's row. */
public record RuleInput(@Nullable Name lookup, Name field) {
    private static final Pattern IN_ROUTINE = Pattern.compile("(?i)\\b(?:SOURCE_FIELDS|COMM_STRUCTURE)>?-([\\w/]+)");
    private static final Pattern IN_FORMULA = Pattern.compile("'[^']*'|([\\w/]++(?:\\.[\\w/]++)?+)(?!\\s*\\()|[\\w/]+");

    /** Code is read as words, so that half-written code has inputs too. Names that are no fields may be among them. */
    public static List<RuleInput> of(Rule.Derivation derivation) {
        if (derivation instanceof Rule.Direct direct) {
            return List.of(new RuleInput(null, direct.field()));
        }
        if (derivation instanceof Rule.FromLookup rule) {
            return List.of(new RuleInput(rule.lookup(), rule.field()));
        }
        if (derivation instanceof Rule.Routine routine) {
            return found(IN_ROUTINE, CodePart.withoutCommentsAndLiterals(routine.code()));
        }
        // A slash divides, unless it belongs to the prefix.
        return derivation instanceof Rule.Formula formula
                ? found(IN_FORMULA, formula.code().replaceAll("(?i)/BIC/", "").replace('/', ' '))
                : List.of();
    }

    private static List<RuleInput> found(Pattern pattern, String code) {
        return pattern.matcher(code)
                .results()
                .map(match -> match.group(1))
                .filter(Objects::nonNull)
                .map(RuleInput::parse)
                .distinct()
                .toList();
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
