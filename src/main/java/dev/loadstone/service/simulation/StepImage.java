package dev.loadstone.service.simulation;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.value.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a package's rows after one step.
 *
 * @param origins for each row, its index in the image before; -1 for a new row, and after the rules
 * @param live the engine's own rows, by which the next image finds its origins
 */
@SuppressWarnings("ArrayRecordComponent")
record StepImage(PackageStep step, List<Field> fields, List<Row> rows, int[] origins, List<Row> live) {

    /** A row that the step left alone shares its copy with the image before. */
    static StepImage of(PackageStep step, List<Field> fields, List<Row> live, @Nullable StepImage previous) {
        int[] origins = new int[live.size()];
        Arrays.fill(origins, -1);
        if (previous != null) {
            previous.findOrigins(live, origins);
        }
        RowKey values = new RowKey(IntStream.rangeClosed(0, fields.size()).toArray());
        List<Row> rows = new ArrayList<>(live.size());
        for (Row row : live) {
            int origin = origins[rows.size()];
            Row before = previous == null || origin < 0 ? null : previous.rows.get(origin);
            rows.add(before != null && values.equal(row, values, before) ? before : row.copy());
        }
        return new StepImage(step, fields, rows, origins, List.copyOf(live));
    }

    static int recordOf(Row row) {
        return row.int32(row.size() - 1);
    }

    /** A row is known by its identity or, where a routine has copied it, by its RECORD. */
    private void findOrigins(List<Row> later, int[] found) {
        IdentityHashMap<Row, Integer> unclaimed = new IdentityHashMap<>(live.size());
        for (int index = 0; index < live.size(); index++) {
            unclaimed.put(live.get(index), index);
        }
        for (int index = 0; index < found.length; index++) {
            found[index] = Objects.requireNonNullElse(unclaimed.remove(later.get(index)), -1);
        }
        Map<Integer, Deque<Integer>> byRecord = new HashMap<>();
        unclaimed.values().stream()
                .sorted()
                .forEach(index -> byRecord.computeIfAbsent(recordOf(rows.get(index)), record -> new ArrayDeque<>())
                        .add(index));
        for (int index = 0; index < found.length; index++) {
            Deque<Integer> candidates = found[index] < 0 ? byRecord.get(recordOf(later.get(index))) : null;
            if (candidates != null && !candidates.isEmpty()) {
                found[index] = candidates.remove();
            }
        }
    }
}
