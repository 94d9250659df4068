package dev.loadstone.data.store.write;

import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.value.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The intervals of one key of time-dependent master data. Values are in their storage form, one per declared field;
 * null is a value that is not updated. Attributes that do not depend on time are the same in all intervals.
 */
final class KeyIntervals {
    private final List<Field> fields;
    private final List<FieldUpdate> updates;
    private final boolean[] dependsOnTime;
    private final NavigableMap<Long, Interval> intervals = new TreeMap<>();
    private final @Nullable Object[] constants;

    /** Both {@code DayNumber}s are inclusive. */
    record Interval(long from, long to, List<@Nullable Object> values) {}

    /** The updates are one per field. They overwrite the key, and the model allows no aggregation here. */
    KeyIntervals(List<Field> fields, List<FieldUpdate> updates, boolean[] dependsOnTime) {
        this.fields = fields;
        this.updates = updates;
        this.dependsOnTime = dependsOnTime;
        constants = new Object[fields.size()];
    }

    void addStored(Interval stored) {
        List<@Nullable Object> values = new ArrayList<>(stored.values());
        for (int slot = 0; slot < constants.length; slot++) {
            if (!dependsOnTime[slot]) {
                constants[slot] = values.set(slot, null);
            }
        }
        intervals.put(stored.from(), new Interval(stored.from(), stored.to(), values));
    }

    /** Lays a loaded row over the intervals. It becomes several where values that it leaves alone differ. */
    void load(Interval loaded) {
        for (int slot = 0; slot < constants.length; slot++) {
            if (!dependsOnTime[slot]) {
                constants[slot] = update(slot, constants[slot], loaded.values().get(slot));
            }
        }
        splitBefore(loaded.from());
        splitBefore(loaded.to() + 1);
        SortedMap<Long, Interval> covered = intervals.subMap(loaded.from(), loaded.to() + 1);
        Deque<Interval> pieces = new ArrayDeque<>();
        long day = loaded.from();
        for (Interval old : covered.values()) {
            extend(pieces, day, old.from() - 1, loaded, null);
            extend(pieces, old.from(), old.to(), loaded, old);
            day = old.to() + 1;
        }
        extend(pieces, day, loaded.to(), loaded, null);
        covered.clear();
        pieces.forEach(piece -> intervals.put(piece.from(), piece));
    }

    private void splitBefore(long day) {
        Map.Entry<Long, Interval> earlier = intervals.lowerEntry(day);
        if (earlier != null && earlier.getValue().to() >= day) {
            Interval whole = earlier.getValue();
            intervals.put(whole.from(), new Interval(whole.from(), day - 1, whole.values()));
            intervals.put(day, new Interval(day, whole.to(), whole.values()));
        }
    }

    private void extend(Deque<Interval> pieces, long from, long to, Interval loaded, @Nullable Interval old) {
        if (from > to) {
            return;
        }
        List<@Nullable Object> values = new ArrayList<>(constants.length);
        for (int slot = 0; slot < constants.length; slot++) {
            Object stored = old == null ? null : old.values().get(slot);
            values.add(
                    dependsOnTime[slot]
                            ? orInitial(
                                    slot, update(slot, stored, loaded.values().get(slot)))
                            : null);
        }
        boolean continues = !pieces.isEmpty() && pieces.getLast().values().equals(values);
        pieces.addLast(new Interval(continues ? pieces.removeLast().from() : from, to, values));
    }

    private @Nullable Object update(int slot, @Nullable Object stored, @Nullable Object loaded) {
        if (stored == null || loaded == null) {
            return loaded == null ? stored : loaded;
        }
        boolean keeps = updates.get(slot) == FieldUpdate.KEEP_UNLESS_SET
                && loaded.equals(fields.get(slot).type().initialValue());
        return keeps ? stored : loaded;
    }

    private Object orInitial(int slot, @Nullable Object value) {
        return value == null ? fields.get(slot).type().initialValue() : value;
    }

    /** In the order of time, with every value filled in. */
    List<Interval> intervals() {
        List<Interval> complete = new ArrayList<>(intervals.size());
        for (Interval interval : intervals.values()) {
            List<@Nullable Object> values = new ArrayList<>(interval.values());
            for (int slot = 0; slot < constants.length; slot++) {
                if (!dependsOnTime[slot]) {
                    values.set(slot, orInitial(slot, constants[slot]));
                }
            }
            complete.add(new Interval(interval.from(), interval.to(), values));
        }
        return complete;
    }
}
