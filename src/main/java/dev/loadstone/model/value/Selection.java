package dev.loadstone.model.value;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** BW's select-options. Values stay as typed until {@link #matcher} reads them for a field's type. */
public record Selection(List<Entry> entries) implements Serializable {

    /** A condition whose value is still to be typed. It is a {@link #fault}. */
    public static final Entry UNFINISHED = new Range(null, null);

    public Selection {
        entries = List.copyOf(entries);
    }

    public static Selection of(Entry... entries) {
        return new Selection(List.of(entries));
    }

    public sealed interface Entry extends Serializable {}

    public record Value(String text) implements Entry {}

    /** Inclusive; a missing end is open. */
    public record Range(@Nullable String from, @Nullable String to) implements Entry {}

    /** Matched against the value's text in the API: {@code *} is any run of characters, {@code +} is one. */
    public record Wildcard(String pattern) implements Entry {}

    public record Not(Entry entry) implements Entry {}

    public List<Entry> included() {
        return entries.stream().filter(entry -> !(entry instanceof Not)).toList();
    }

    public List<Entry> excluded() {
        return entries.stream()
                .filter(Not.class::isInstance)
                .map(entry -> ((Not) entry).entry())
                .toList();
    }

    /**
     * A test for values in their storage form.
     *
     * @throws InvalidValue if an entry is no value of the type
     */
    public Predicate<Object> matcher(FieldType type) {
        Predicate<Object> included = included().isEmpty() ? value -> true : anyOf(included(), type);
        return included.and(anyOf(excluded(), type).negate());
    }

    /** Why a person cannot have meant this selection on a field of the type: it is unfinished, empty or unreadable. */
    public Optional<String> fault(FieldType type) {
        return misfit(type).or(() -> SelectionFaults.first(this, type));
    }

    /** Why a value of the selection is no value of the type, if one is not. */
    public Optional<String> misfit(FieldType type) {
        try {
            matcher(type);
            return Optional.empty();
        } catch (InvalidValue invalid) {
            return Optional.of(invalid.getMessage());
        }
    }

    private static Predicate<Object> anyOf(List<Entry> entries, FieldType type) {
        Set<Object> values = new HashSet<>();
        List<Predicate<Object>> others = new ArrayList<>();
        for (Entry entry : entries) {
            switch (entry) {
                case Value single -> values.add(Values.parseTyped(type, single.text()));
                case Range range -> others.add(within(range, type));
                case Wildcard wildcard -> others.add(value -> matches(wildcard.pattern(), Values.format(type, value)));
                case Not not -> others.add(anyOf(List.of(not.entry()), type).negate());
            }
        }
        return value -> {
            for (Predicate<Object> other : others) {
                if (other.test(value)) {
                    return true;
                }
            }
            return values.contains(value);
        };
    }

    private static Predicate<Object> within(Range range, FieldType type) {
        Object from = range.from() == null ? null : Values.parseTyped(type, range.from());
        Object to = range.to() == null ? null : Values.parseTyped(type, range.to());
        return value -> (from == null || Values.compare(type, value, from) >= 0)
                && (to == null || Values.compare(type, value, to) <= 0);
    }

    // Goes back to the last star only, so that no pattern takes exponential time.
    static boolean matches(String pattern, String text) {
        int inPattern = 0;
        int inText = 0;
        int afterStar = -1;
        int retryAt = 0;
        while (inText < text.length()) {
            int wanted = inPattern < pattern.length() ? pattern.codePointAt(inPattern) : -1;
            int found = text.codePointAt(inText);
            if (wanted == '*') {
                afterStar = ++inPattern;
                retryAt = inText;
            } else if (wanted == '+' || wanted == found) {
                inPattern += Character.charCount(wanted);
                inText += Character.charCount(found);
            } else if (afterStar >= 0) {
                retryAt += Character.charCount(text.codePointAt(retryAt));
                inPattern = afterStar;
                inText = retryAt;
            } else {
                return false;
            }
        }
        while (inPattern < pattern.length() && pattern.charAt(inPattern) == '*') {
            inPattern++;
        }
        return inPattern == pattern.length();
    }
}
