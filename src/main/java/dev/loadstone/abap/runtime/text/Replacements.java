package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.BudgetMeter;
import java.util.List;

/** Puts a replacement where a {@link Needle} was found. */
final class Replacements {

    private Replacements() {}

    /** The text with the occurrences replaced. Where the replacements now stand is added to {@code placed}. */
    static String apply(Needle needle, String in, List<Needle.Hit> hits, String replacement, List<Needle.Hit> placed) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Needle.Hit hit : hits) {
            String expanded = needle.isRegex() ? expand(replacement, hit) : replacement;
            BudgetMeter.reserve(result.length() + expanded.length() > result.capacity() ? 4L * result.length() : 0);
            result.append(in, copied, hit.offset());
            placed.add(new Needle.Hit(hit.line(), result.length(), expanded.length(), List.of(), in));
            result.append(expanded);
            copied = hit.end();
        }
        return result.append(in, copied, in.length()).toString();
    }

    /** $1 and the like stand for the groups of a regular expression. */
    private static String expand(String replacement, Needle.Hit hit) {

        StringBuilder result = new StringBuilder();
        for (int index = 0; index < replacement.length(); index++) {
            char character = replacement.charAt(index);
            char next = index + 1 < replacement.length() ? replacement.charAt(index + 1) : ' ';
            if (character == '\\' && index + 1 < replacement.length()) {
                result.append(next == 'n' ? '\n' : next == 't' ? '\t' : next == 'r' ? '\r' : next);
                index++;
            } else if (character == '$' && "0123456789&`'".indexOf(next) >= 0) {
                result.append(
                        switch (next) {
                            case '`' -> hit.in().substring(0, hit.offset());
                            case '\'' -> hit.in().substring(hit.end());
                            default -> hit.group(next == '&' ? 0 : next - '0');
                        });
                BudgetMeter.reserve(2L * result.length());
                index++;
            } else {
                result.append(character);
            }
        }
        return result.toString();
    }
}
