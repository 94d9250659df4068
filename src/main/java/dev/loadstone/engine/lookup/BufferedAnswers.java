package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.value.FieldType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out a query's result from the buffered rows of its keys. For one thread. */
final class BufferedAnswers {
    private final SelectQuery query;
    private final int[] keySlots;
    private final KeyFinder finder;
    private final RowTest test;
    private final Projection result;
    private final RowType resultType;
    private final Row scratch;
    private final Comparator<Row> order;
    private final ToIntFunction<Row> limitOf;
    private final ToIntFunction<Row> offsetOf;
    private final boolean alwaysOneRow;
    private final boolean firstMatchIsFirstRow;

    BufferedAnswers(BufferableQuery keyed, CombinedRead siblings) {
        query = keyed.query();
        keySlots = keyed.key().values().stream().mapToInt(Integer::intValue).toArray();
        finder = new KeyFinder(new RowKey(keySlots));
        test = new RowTests(siblings.columns()).of(siblings.remaining(keyed));
        resultType = RowType.of(BufferedRowLayout.numbered(
                query.columns().stream().map(Term::type).toList()));
        result = new Projection(
                siblings.columns().size(),
                query.columns().stream().mapToInt(siblings.columns()::indexOf).toArray(),
                resultType);
        scratch = resultType.newRow();
        order = order(query.distinct() ? query.fullOrder() : List.of(), query.columns());
        limitOf = count(query.limit());
        offsetOf = count(query.offset());
        alwaysOneRow = query.isAggregated() && query.groupBy().isEmpty();
        firstMatchIsFirstRow =
                !query.distinct() && !alwaysOneRow && query.offset().equals(SelectQuery.NONE);
    }

    int[] keySlots() {
        return keySlots;
    }

    int placeOf(RowsByKey rows, Row parameters) {
        return finder.placeOf(rows, parameters);
    }

    /** Valid until the next call. */
    @Nullable
    Row first(RowsByKey rows, int place, Row parameters) {
        if (!firstMatchIsFirstRow) {
            List<Row> all = rows(rows, place, parameters);
            return all.isEmpty() ? null : all.get(0);
        }
        // The first row mostly passes, and the group's size would be one more read from a large array.
        Row first = rows.first(place);
        if (first == null || test.passes(first, parameters)) {
            return first == null ? null : result.into(scratch, first);
        }
        for (int index = 1, size = rows.size(place); index < size; index++) {
            Row row = rows.row(place, index);
            if (test.passes(row, parameters)) {
                return result.into(scratch, row);
            }
        }
        return null;
    }

    List<Row> rows(RowsByKey rows, int place, Row parameters) {
        List<Row> found = new ArrayList<>();
        int limit = limitOf.applyAsInt(parameters);
        collect(rows, place, parameters, found, firstMatchIsFirstRow && limit > 0 ? limit : Integer.MAX_VALUE);
        if (alwaysOneRow && found.isEmpty()) {
            found.add(resultType.newRow());
        }
        return finish(found, parameters);
    }

    /** Null if the buffer lacks the key of an entry. */
    @Nullable
    List<Row> rowsForAll(WorkerBuffer buffer, List<Row> entries) {
        RowsByKey rows = buffer.rows();
        List<Row> found = new ArrayList<>(entries.size());
        // Each entry is new, but many may share a key, and with it all their rows.
        Set<Row> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Row entry : entries) {
            int place = placeOf(rows, entry);
            if (place == RowsByKey.UNKNOWN && !buffer.isWhole()) {
                return null;
            }
            for (int index = 0, size = rows.size(place); index < size; index++) {
                Row row = rows.row(place, index);
                if (test.passes(row, entry) && (found.size() < entries.size() || seen.add(row))) {
                    found.add(result.apply(row));
                }
            }
        }
        return finish(found, entries.get(0));
    }

    private void collect(RowsByKey rows, int place, Row parameters, List<Row> found, int most) {
        for (int index = 0, size = rows.size(place); index < size && found.size() < most; index++) {
            Row row = rows.row(place, index);
            if (test.passes(row, parameters)) {
                found.add(result.apply(row));
            }
        }
    }

    private List<Row> finish(List<Row> found, Row parameters) {
        int end = query.distinct() ? sortWithoutDuplicates(found) : found.size();
        int start = Math.min(end, offsetOf.applyAsInt(parameters));
        int limit = limitOf.applyAsInt(parameters);
        return found.subList(start, limit > 0 && limit < end - start ? start + limit : end);
    }

    private int sortWithoutDuplicates(List<Row> rows) {
        if (IntStream.range(1, rows.size())
                .allMatch(index -> order.compare(rows.get(index - 1), rows.get(index)) < 0)) {
            return rows.size();
        }
        rows.sort(order);
        int kept = Math.min(1, rows.size());
        for (int index = 1; index < rows.size(); index++) {
            if (order.compare(rows.get(kept - 1), rows.get(index)) != 0) {
                rows.set(kept++, rows.get(index));
            }
        }
        return kept;
    }

    private static ToIntFunction<Row> count(Term term) {
        return switch (term) {
            case Term.Parameter parameter -> parameters -> Math.max(0, parameters.int32(parameter.slot()));
            case Term.Constant constant -> parameters -> Math.max(0, (Integer) constant.value());
            case Term.Column ignored -> throw noCount(term);
            case Term.Aggregate ignored -> throw noCount(term);
            case Term.Choice ignored -> throw noCount(term);
            case Term.Operation ignored -> throw noCount(term);
        };
    }

    private static IllegalArgumentException noCount(Term term) {
        return new IllegalArgumentException("A limit or offset cannot be " + term);
    }

    private static Comparator<Row> order(List<SelectQuery.Ordering> orderings, List<Term> columns) {
        RowComparison[] comparisons = new RowComparison[orderings.size()];
        for (int index = 0; index < comparisons.length; index++) {
            SelectQuery.Ordering ordering = orderings.get(index);
            FieldType type = ordering.value().type();
            int slot = columns.indexOf(ordering.value());
            RowComparison rising = RowComparison.of(type, slot, type, slot);
            comparisons[index] = ordering.descending() ? (one, other) -> rising.compare(other, one) : rising;
        }
        return (left, right) -> {
            int sign = 0;
            for (int index = 0; index < comparisons.length && sign == 0; index++) {
                sign = comparisons[index].compare(left, right);
            }
            return sign;
        };
    }
}
