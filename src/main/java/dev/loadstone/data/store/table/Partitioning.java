package dev.loadstone.data.store.table;

import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A store's semantic partitions as ranges of values, each of which is one leaf table. */
public final class Partitioning {
    private static final String NO_RANGE = "A part holds values and ranges only, no pattern and no 'not'";

    private final Name store;
    private final Field field;
    private final List<Name> parts;
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private @Nullable Name others;

    /** From the first value up to, but without, the end; null is open. */
    record Leaf(Name part, @Nullable Object first, @Nullable Object end) {}

    private Partitioning(Name store, Field field, Map<Name, StoreDefinition.Part> definitions) {
        this.store = store;
        this.field = field;
        parts = List.copyOf(definitions.keySet());
        List<Leaf> entries = new ArrayList<>();
        definitions.forEach((name, part) -> read(name, part.selection(), entries));
        entries.sort(Comparator.comparing(Leaf::first, Comparator.nullsFirst(this::compare)));
        entries.forEach(this::add);
    }

    /** Empty if the store has no partitions. */
    public static Optional<Partitioning> of(StoreDefinition store) {
        return Optional.ofNullable(store.partitions())
                .flatMap(partitions -> Field.find(store.storedFields(), partitions.field())
                        .map(field -> new Partitioning(store.name(), field, partitions.parts())));
    }

    /** The faults of the store's parts. Whether the partition field exists and is a key is left to the caller. */
    public static List<Problem> check(StoreDefinition store) {
        return of(store).map(partitioning -> List.copyOf(partitioning.problems)).orElse(List.of());
    }

    /** The condition, on the stored column, that passes the rows of one partition. */
    public static String condition(StoreDefinition store, Name part) {
        return of(store)
                .filter(partitioning -> partitioning.parts.contains(part))
                .orElseThrow(() -> new NotFound("partition", part + " in store " + store.name()))
                .condition(part);
    }

    private void read(Name part, @Nullable Selection selection, List<Leaf> entries) {
        if (selection == null) {
            if (others != null) {
                report(part, "Only one part can hold the others, and " + others + " already does");
            }
            others = part;
        } else if (selection.entries().isEmpty()) {
            report(part, "A part needs at least one value or range");
        } else {
            for (Selection.Entry entry : selection.entries()) {
                switch (entry) {
                    case Selection.Value value -> readRange(part, entry, value.text(), value.text(), entries);
                    case Selection.Range range -> readRange(part, entry, range.from(), range.to(), entries);
                    case Selection.Wildcard ignored -> report(part, NO_RANGE);
                    case Selection.Not ignored -> report(part, NO_RANGE);
                }
            }
        }
    }

    private void readRange(
            Name part, Selection.Entry entry, @Nullable String from, @Nullable String to, List<Leaf> entries) {
        Selection alone = Selection.of(entry);
        Optional<String> misfit = alone.misfit(field.type());
        if (misfit.isPresent()) {
            report(part, field.name() + ": " + misfit.get());
            return;
        }
        alone.fault(field.type()).ifPresent(fault -> report(part, fault));
        Object first = from == null ? null : Values.parseTyped(field.type(), from);
        Object last = to == null ? null : Values.parseTyped(field.type(), to);
        // An active store may have a range without ends, and has a table for it.
        if (first == null || last == null || compare(first, last) <= 0) {
            entries.add(new Leaf(part, first, last == null ? null : ExclusiveBound.of(field.type(), last)));
        }
    }

    // Entries arrive ordered by their first value, so only the last leaf can reach into the next.
    private void add(Leaf entry) {
        Leaf last = leaves.isEmpty() ? null : leaves.get(leaves.size() - 1);
        if (last == null || (last.end() != null && entry.first() != null && compare(last.end(), entry.first()) <= 0)) {
            leaves.add(entry);
            return;
        }
        if (!last.part().equals(entry.part())) {
            Object shared = entry.first();
            report(
                    entry.part(),
                    "The parts " + last.part() + " and " + entry.part() + " overlap"
                            + (shared == null ? "" : ": both hold " + quote(shared)));
        }
        if (last.end() != null && (entry.end() == null || compare(entry.end(), last.end()) > 0)) {
            leaves.set(leaves.size() - 1, new Leaf(entry.part(), last.first(), entry.end()));
        }
    }

    private void report(Name part, String message) {
        Problem problem = Problem.of(ProblemCode.INVALID_VALUE, store, Place.part(part), message);
        if (!problems.contains(problem)) {
            problems.add(problem);
        }
    }

    private int compare(Object left, Object right) {
        return Values.compare(field.type(), left, right);
    }

    String quote(Object value) {
        return InvalidValue.quote(Values.format(field.type(), value));
    }

    public Field field() {
        return field;
    }

    public List<Name> parts() {
        return parts;
    }

    List<Leaf> leaves() {
        return leaves;
    }

    public Optional<Name> others() {
        return Optional.ofNullable(others);
    }

    @Nullable
    Name partOf(Object value) {
        int low = 0;
        int high = leaves.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Leaf leaf = leaves.get(middle);
            if (leaf.first() != null && compare(value, leaf.first()) < 0) {
                high = middle - 1;
            } else if (leaf.end() != null && compare(value, leaf.end()) >= 0) {
                low = middle + 1;
            } else {
                return leaf.part();
            }
        }
        return others;
    }

    public String condition(Name part) {
        return part.equals(others)
                ? "NOT " + inAnyLeaf()
                : anyOf(leaves.stream().filter(leaf -> leaf.part().equals(part)).toList());
    }

    public String inAnyLeaf() {
        return anyOf(leaves);
    }

    private String anyOf(List<Leaf> some) {
        StringJoiner alternatives = new StringJoiner(" OR ", "(", ")").setEmptyValue("FALSE");
        some.forEach(leaf -> alternatives.add(bound(">=", leaf.first()) + " AND " + bound("<", leaf.end())));
        return alternatives.toString();
    }

    private String bound(String operator, @Nullable Object value) {
        return value == null
                ? "TRUE"
                : Sql.column(field.name()) + " " + operator + " " + Sql.literal(field.type(), value);
    }
}
