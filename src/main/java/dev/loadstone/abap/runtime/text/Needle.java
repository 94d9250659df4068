package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.value.InvalidValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What FIND, REPLACE and the text functions look for: a substring, a regular expression, or one of some characters. */
public final class Needle {
    private static final String POSIX = "(?smU)";

    /** Alternatives, or a group that may be left out or repeated. Without them, the first match is the longest. */
    private static final Pattern CHOICE = Pattern.compile("\\||\\)[?*+{]");

    private static final int PATTERNS_KEPT = 500;
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    private final String text;
    private final boolean ignoringCase;
    private final @Nullable Pattern pattern;

    /** One place where it occurs. The groups are pairs of offset and length, the offset being -1 if one is unused. */
    record Hit(int line, int offset, int length, List<Integer> groups, String in) {
        int end() {
            return offset + length;
        }

        String group(int number) {
            if (number == 0) {
                return in.substring(offset, end());
            }
            int start = 2 * number <= groups.size() ? groups.get(2 * number - 2) : -1;
            return start < 0 ? "" : in.substring(start, start + groups.get(2 * number - 1));
        }
    }

    private Needle(String text, boolean ignoringCase, @Nullable Pattern pattern) {
        this.text = text;
        this.ignoringCase = ignoringCase;
        this.pattern = pattern;
    }

    public static Needle substring(String text, boolean ignoringCase) {
        return new Needle(text, ignoringCase, null);
    }

    /** A POSIX expression: a dot matches a line break, and the anchors match at each line. */
    public static Needle regex(String text, boolean ignoringCase) {
        return compiled(POSIX, text, ignoringCase);
    }

    /** ABAP compiles PCRE in extended mode, in which blanks and comments outside of sets do not count. */
    public static Needle pcre(String text, boolean ignoringCase) {
        return compiled("(?xdU)", text, ignoringCase);
    }

    private static Needle compiled(String modes, String text, boolean ignoringCase) {
        if (text.isEmpty()) {
            throw new AbapException(StandardExceptions.INVALID_REGEX, "The regular expression is empty");
        }
        if (PATTERNS.size() > PATTERNS_KEPT) {
            PATTERNS.clear();
        }
        try {
            String flags = ignoringCase ? modes + "(?i)" : modes;
            return new Needle(
                    text,
                    ignoringCase,
                    PATTERNS.computeIfAbsent(flags + text, key -> Pattern.compile(flags + RegexDialect.toJava(text))));
        } catch (PatternSyntaxException invalid) {
            throw new AbapException(
                    StandardExceptions.INVALID_REGEX,
                    InvalidValue.quote(text) + " is not a regular expression: " + invalid.getDescription());
        }
    }

    public static Needle anyOf(String characters, boolean negated) {
        String set = characters.chars().mapToObj("\\x{%x}"::formatted).collect(Collectors.joining());
        if (set.isEmpty()) {
            return regex("(?!)", false);
        }
        return regex("[" + (negated ? "^" : "") + set + "]", false);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    boolean isRegex() {
        return pattern != null;
    }

    /** The characters that it matches, for a substring or one of some characters. */
    int width() {
        return pattern == null ? text.length() : 1;
    }

    boolean covers(String whole) {
        return pattern != null && pattern.matcher(new MeteredText(whole)).matches();
    }

    /** At most so many occurrences that do not overlap, in a section; a length of -1 means the rest. */
    List<Hit> hits(String in, int offset, int length, int line, int most) {
        int end = offset
                + Chars.part(in, Scalar.STRING, offset, length == -1 ? length : Chars.givenLength(length))
                        .length();
        List<Hit> hits = new ArrayList<>();
        if (pattern != null) {
            MeteredText section = new MeteredText(in.substring(offset, end));
            Matcher matcher = pattern.matcher(section);
            boolean hasAlternatives =
                    pattern.pattern().startsWith(POSIX) && CHOICE.matcher(text).find();
            int from = 0;
            while (hits.size() < most && from <= section.length() && matcher.find(from)) {
                MatchResult match = hasAlternatives ? longest(matcher, section) : matcher;
                List<Integer> groups = new ArrayList<>();
                for (int group = 1; group <= match.groupCount(); group++) {
                    groups.add(match.start(group) < 0 ? -1 : offset + match.start(group));
                    groups.add(match.end(group) - match.start(group));
                }
                add(hits, new Hit(line, offset + match.start(), match.end() - match.start(), groups, in));
                // No empty match follows one that reaches the end.
                from = match.end() == section.length() || match.end() == match.start() ? match.end() + 1 : match.end();
            }
            return hits;
        }
        String searched = ignoringCase ? TextChanges.toCase(in, true) : in;
        String wanted = ignoringCase ? TextChanges.toCase(text, true) : text;
        int found = searched.indexOf(wanted, offset);
        while (found >= 0 && found + wanted.length() <= end && hits.size() < most) {
            add(hits, new Hit(line, found, wanted.length(), List.of(), in));
            found = searched.indexOf(wanted, found + wanted.length());
        }
        return hits;
    }

    /** Of a substring, the occurrence with that number from the right end of the section. */
    @Nullable
    Hit fromRight(String in, int offset, int length, int number) {
        String searched = ignoringCase ? TextChanges.toCase(in, true) : in;
        String wanted = ignoringCase ? TextChanges.toCase(text, true) : text;
        int found = offset + Chars.part(in, Scalar.STRING, offset, length).length();
        for (int count = 0; count < number && found >= offset; count++) {
            found = searched.lastIndexOf(wanted, found - wanted.length());
        }
        return found < offset ? null : new Hit(0, found, wanted.length(), List.of(), in);
    }

    /** Of alternatives Java takes the first that matches, and POSIX the longest. */
    @SuppressWarnings("JdkObsolete") // Only hitEnd says whether a longer region could match.
    private static MatchResult longest(Matcher first, CharSequence section) {
        Matcher longer =
                first.pattern().matcher(section).useTransparentBounds(true).useAnchoringBounds(false);
        int longestEnd = first.end();
        for (int end = first.end() + 1; end <= section.length(); end++) {
            if (longer.region(first.start(), end).matches()) {
                longestEnd = end;
            } else if (!longer.hitEnd()) {
                break;
            }
        }
        return longestEnd > first.end()
                        && longer.region(first.start(), longestEnd).matches()
                ? longer
                : first;
    }

    private static void add(List<Hit> hits, Hit hit) {
        hits.add(hit);
        BudgetMeter.reserve(hits.size() % 65_536 == 0 ? hits.size() * 80L : 0);
    }
}
