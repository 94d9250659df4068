package dev.loadstone.engine.figures;

import dev.loadstone.engine.lookup.ReadFigures;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The figures of one package, or the sum over several.
 *
 * @param waitMillis spent waiting for a free worker slot before the first step
 * @param lookups declared lookups, then SELECTs
 */
public record Figures(
        int packages,
        RowCounts rows,
        Removals removed,
        StepMillis millis,
        double waitMillis,
        List<ReadFigures> lookups) {
    public static final Figures NONE = new Figures(0, RowCounts.NONE, Removals.NONE, StepMillis.NONE, 0, List.of());

    public Figures plus(Figures other) {
        Map<String, ReadFigures> byName = new LinkedHashMap<>();
        Stream.concat(lookups.stream(), other.lookups.stream())
                .forEach(lookup -> byName.merge(lookup.name(), lookup, ReadFigures::plus));
        return new Figures(
                packages + other.packages,
                rows.plus(other.rows),
                removed.plus(other.removed),
                millis.plus(other.millis),
                waitMillis + other.waitMillis,
                List.copyOf(byName.values()));
    }

    public Figures afterFilterRemoved(long removedRows) {
        return new Figures(
                packages, rows, removed.plus(new Removals(removedRows, 0, 0, 0, 0, 0)), millis, waitMillis, lookups);
    }

    public Figures afterWaiting(Duration wait) {
        return new Figures(packages, rows, removed, millis, (double) wait.toMillis(), lookups);
    }
}
