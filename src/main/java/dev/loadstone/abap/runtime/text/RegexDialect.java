package dev.loadstone.abap.runtime.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites ABAP's regular expressions for Java's engine. */
final class RegexDialect {
    private static final Pattern DIALECT = Pattern.compile("\\[:(\\w+):]|\\\\.|\\[\\^?]?|]|[&#\\s]", Pattern.DOTALL);

    private RegexDialect() {}

    /** Java spells POSIX's classes and word boundaries differently, and gives [ and & a meaning inside a set. */
    static String toJava(String expression) {
        StringBuilder java = new StringBuilder();
        Matcher token = DIALECT.matcher(expression);
        boolean inSet = false;
        while (token.find()) {
            String found = token.group();
            String written = switch (found) {
                case "\\<" -> inSet ? "<" : "\\b(?=\\w)";
                case "\\>" -> inSet ? ">" : "\\b(?<=\\w)";
                case "\\u" -> "\\p{Upper}";
                case "\\l" -> "\\p{Lower}";
                case "\\U" -> "\\P{Upper}";
                case "\\L" -> "\\P{Lower}";
                case "\\Z" -> "(?=[\\r\\n]*\\z)";
                case "&" -> "\\&";
                case " ", "#", "\t", "\n", "\r" -> inSet ? "\\" + found : found;
                default -> found;
            };
            if (token.group(1) != null) {
                written = token.group(1).equals("word") ? "\\w" : "\\p{Is" + token.group(1) + "}";
            } else if (found.startsWith("[")) {
                written = inSet ? "\\" + found : found.replace("]", "\\]");
                inSet = !inSet || !found.endsWith("]");
            } else if (found.equals("]")) {
                inSet = false;
            }
            token.appendReplacement(java, Matcher.quoteReplacement(written));
        }
        return token.appendTail(java).toString();
    }
}
