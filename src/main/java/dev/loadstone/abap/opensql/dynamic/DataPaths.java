package dev.loadstone.abap.opensql.dynamic;

import dev.loadstone.abap.ast.Expression;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The names of data objects as text, such as {@code <LINE>-KEY} or {@code ME->DAY}. */
public final class DataPaths {
    public static final String BODY = "[]";

    private static final String NAME = "[\\w/]{1,64}+";
    private static final Pattern PATH =
            Pattern.compile("(?:<" + NAME + ">|" + NAME + ")(?:->\\*|(?:->|=>|-)" + NAME + "){0,32}+");
    private static final Pattern QUOTED = Pattern.compile("'[^'\n]*+'|`[^`\n]*+`");

    private DataPaths() {}

    /** All that has the form of one. */
    public static List<String> in(String text) {
        return PATH.matcher(text.toUpperCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    static List<String> outsideLiterals(String text) {
        return in(QUOTED.matcher(text).replaceAll(" "));
    }

    /** Empty for an expression that is no such name. */
    public static String of(Expression written) {
        if (!(written instanceof Expression.Designator expression)) {
            return "";
        }
        return switch (expression) {
            case Expression.Variable variable -> variable.name();
            case Expression.Component component -> after(component.base(), "-" + component.name());
            case Expression.Attribute attribute -> after(attribute.base(), "->" + attribute.name());
            case Expression.Dereference dereference -> after(dereference.base(), "->*");
            case Expression.StaticAttribute attribute -> attribute.owner() + "=>" + attribute.name();
            case Expression.TableBody body -> of(body.base());
            case Expression.Substring ignored -> "";
            case Expression.TableLine ignored -> "";
        };
    }

    private static String after(Expression base, String step) {
        String path = of(base);
        return path.isEmpty() ? "" : path + step;
    }

    /** Whether the path is the other, or that of one of its components. {@code ME->} makes no difference. */
    public static boolean isWithin(String path, String whole) {
        return !whole.isEmpty()
                && (path + "-")
                        .replaceFirst("^ME->", "")
                        .replace("->", ">")
                        .startsWith((whole + "-").replaceFirst("^ME->", "").replace("->", ">"));
    }
}
