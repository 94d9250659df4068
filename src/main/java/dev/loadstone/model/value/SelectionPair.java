package dev.loadstone.model.value;

import java.math.BigInteger;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares what two selections pass. Their values and bounds cut a field's type into points and the gaps between them,
 * and within a gap only a pattern can tell values apart. In doubt, selections overlap and neither covers the other.
 */
final class SelectionPair {
    private static final int MOST_OPEN_PATTERNS = 8;
    private static final String LAST_CHARACTER = Character.toString(Character.MAX_CODE_POINT);

    private final FieldType type;
    private final boolean isText;
    private final Selection first;
    private final Selection second;
    private final NavigableSet<Object> points;
    private final Set<String> patterns = new HashSet<>();

    /** A point, or the gap above it; with no point, the gap below all. */
    private record Cell(@Nullable Object point, boolean isGap, Set<String> matching) {}

    SelectionPair(FieldType type, Selection first, Selection second) {
        this.type = type;
        this.first = first;
        this.second = second;
        isText = type.storage() == Storage.TEXT;
        points = new TreeSet<>(this::compare);
    }

    /** Whether there may be a value for which the answers of the two selections pass the test. */
    boolean mayHaveValue(BiPredicate<Boolean, Boolean> test) {
        try {
            Predicate<Cell> inFirst = passing(first);
            Predicate<Cell> inSecond = passing(second);
            return anyCell(cell -> test.test(inFirst.test(cell), inSecond.test(cell)));
        } catch (InvalidValue ofAnEarlierType) {
            return true;
        }
    }

    private boolean anyCell(Predicate<Cell> test) {
        boolean startsAtLeastValue = isText && points.contains("");
        if (!startsAtLeastValue && anyInGap(null, test)) {
            return true;
        }
        for (Object point : points) {
            String text = isText ? (String) point : Values.format(type, point);
            Set<String> matching = new HashSet<>(patterns);
            matching.removeIf(pattern -> !Selection.matches(pattern, text));
            if (test.test(new Cell(point, false, matching)) || (!hasNeighbour(point) && anyInGap(point, test))) {
                return true;
            }
        }
        return false;
    }

    /** Tries each way in which the patterns could match that the gap leaves open. */
    private boolean anyInGap(@Nullable Object below, Predicate<Cell> test) {
        Set<String> certain = new HashSet<>();
        List<String> open = new ArrayList<>();
        for (String pattern : patterns) {
            String prefix = prefix(pattern);
            if (!isText
                    || (below instanceof String text
                            && text.startsWith(prefix)
                            && !text.equals(prefix + LAST_CHARACTER))) {
                (isText && pattern.equals(prefix + "*") ? certain : open).add(pattern);
            }
        }
        if (open.size() > MOST_OPEN_PATTERNS) {
            return true;
        }
        for (int choice = 0; choice < 1 << open.size(); choice++) {
            Set<String> matching = new HashSet<>(certain);
            BitSet.valueOf(new long[] {choice}).stream().mapToObj(open::get).forEach(matching::add);
            if (test.test(new Cell(below, true, matching))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the next point is the very next value, as 2024 is after 2023. */
    private boolean hasNeighbour(Object point) {
        Object next = points.higher(point);
        if (next == null) {
            return false;
        }
        if (type.kind() == FieldType.Kind.INT || type.kind() == FieldType.Kind.INT8) {
            return ((Number) point).longValue() + 1 == ((Number) next).longValue();
        }
        if (type.kind() == FieldType.Kind.NUMC && bothMatch("[0-9]{" + type.length() + "}", point, next)) {
            return new BigInteger((String) point).add(BigInteger.ONE).equals(new BigInteger((String) next));
        }
        return type.kind() == FieldType.Kind.DATE && isDayBefore((String) point, (String) next);
    }

    private static boolean bothMatch(String form, Object point, Object next) {
        return ((String) point).matches(form) && ((String) next).matches(form);
    }

    private static boolean isDayBefore(String day, String next) {
        try {
            return LocalDate.parse(day).plusDays(1).equals(LocalDate.parse(next));
        } catch (DateTimeParseException startOfAPattern) {
            return false;
        }
    }

    private Predicate<Cell> passing(Selection selection) {
        Predicate<Cell> included = selection.included().isEmpty() ? cell -> true : anyOf(selection.included());
        return included.and(anyOf(selection.excluded()).negate());
    }

    private Predicate<Cell> anyOf(List<Selection.Entry> entries) {
        Set<Object> values = new TreeSet<>(this::compare);
        List<Predicate<Cell>> others = new ArrayList<>();
        for (Selection.Entry entry : entries) {
            switch (entry) {
                case Selection.Value value -> values.add(point(value.text()));
                case Selection.Range range -> others.add(within(range));
                case Selection.Wildcard wildcard -> others.add(matching(wildcard.pattern()));
                case Selection.Not not -> others.add(anyOf(List.of(not.entry())).negate());
            }
        }
        return cell -> (!cell.isGap() && values.contains(cell.point()))
                || others.stream().anyMatch(other -> other.test(cell));
    }

    private Predicate<Cell> within(Selection.Range range) {
        Object from = range.from() == null ? null : point(range.from());
        Object to = range.to() == null ? null : point(range.to());
        return cell -> cell.point() == null
                ? from == null
                : (from == null || compare(from, cell.point()) <= 0)
                        && (to == null || compare(cell.point(), to) < (cell.isGap() ? 0 : 1));
    }

    private Predicate<Cell> matching(String pattern) {
        patterns.add(pattern);
        if (isText) {
            points.add(prefix(pattern));
            points.add(prefix(pattern) + LAST_CHARACTER);
        }
        return cell -> cell.matching().contains(pattern);
    }

    private static String prefix(String pattern) {
        return pattern.split("[*+]", 2)[0];
    }

    /** Text is kept as patterns see it, which has the order of its values. */
    private Object point(String written) {
        Object value = Values.parseTyped(type, written);
        Object point = isText ? Values.format(type, value) : value;
        points.add(point);
        return point;
    }

    private int compare(Object left, Object right) {
        return Values.compare(type, left, right);
    }
}
