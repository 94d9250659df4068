package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Field;
import org.jspecify.annotations.Nullable;

/** Picks, among the rows of a key, the one that a {@code latest} bound or a key date asks for. */
final class LookupChoice {
    private final RowComparison[] comparisons;
    private final boolean[] upper;
    private final boolean sortedByFirstBound;

    LookupChoice(LookupRead lookup, LookupProbe probe) {
        int count = lookup.bounds().size();
        comparisons = new RowComparison[count];
        upper = new boolean[count];
        for (int index = 0; index < count; index++) {
            LookupRead.Bound bound = lookup.bounds().get(index);
            Field field = bound.match().storeField();
            comparisons[index] =
                    RowComparison.of(field.type(), lookup.slotOf(field), field.type(), probe.boundSlot(index));
            upper[index] = bound.upper();
        }
        sortedByFirstBound = lookup.plan().latest() != null;
    }

    @Nullable
    Row pick(RowsByKey rows, int place, Row probe) {
        if (comparisons.length == 0) {
            return rows.first(place);
        }
        int size = rows.size(place);
        for (int index = sortedByFirstBound ? firstNotAfter(rows, place, probe) : 0; index < size; index++) {
            Row row = rows.row(place, index);
            if (passes(row, probe)) {
                return row;
            }
        }
        return null;
    }

    /** The rows are in falling order. */
    private int firstNotAfter(RowsByKey rows, int place, Row probe) {
        int low = 0;
        int high = rows.size(place);
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (comparisons[0].compare(rows.row(place, middle), probe) > 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean passes(Row row, Row probe) {
        for (int index = 0; index < comparisons.length; index++) {
            int sign = comparisons[index].compare(row, probe);
            if (upper[index] ? sign > 0 : sign < 0) {
                return false;
            }
        }
        return true;
    }
}
