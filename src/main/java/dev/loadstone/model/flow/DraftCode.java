package dev.loadstone.model.flow;

import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Guesses from its words what half-typed code reads. Nothing that decides a load's result may ask it. */
public final class DraftCode {
    private static final Pattern WORD = Pattern.compile("[\\w/]+");
    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile("(?m)^\\*.*|\".*|'[^'\n]*'|`[^`\n]*`");
    private static final Pattern IN_ROUTINE = Pattern.compile("(?i)\\b(?:SOURCE_FIELDS|COMM_STRUCTURE)>?-([\\w/]+)");
    // A slash divides, unless it stands where an operand begins.
    private static final String NAME = "(?:(?<![\\w)']\\s{0,20})/\\w++/)?\\w++";
    private static final Pattern IN_FORMULA =
            Pattern.compile("'[^']*'|(" + NAME + "(?:\\." + NAME + ")?+)(?!\\s*\\()|\\w+");

    private DraftCode() {}

    /** The words outside comments and literals. */
    public static Set<Name> names(String code) {
        return WORD.matcher(withoutCommentsAndLiterals(code))
                .results()
                .map(word -> Name.of(word.group()))
                .collect(Collectors.toSet());
    }

    /** Names that are no fields may be among them. */
    public static List<RuleInput> inputsOf(Rule.Coded rule) {
        return switch (rule) {
            case Rule.Routine routine -> found(IN_ROUTINE, withoutCommentsAndLiterals(routine.code()));
            case Rule.Formula formula -> found(IN_FORMULA, formula.code().replaceAll("(?i)/BIC/", ""));
        };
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

    private static String withoutCommentsAndLiterals(String code) {
        return COMMENT_OR_LITERAL.matcher(code).replaceAll(" ");
    }
}
