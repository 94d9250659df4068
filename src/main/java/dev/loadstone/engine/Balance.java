package dev.loadstone.engine;

import dev.loadstone.engine.figures.Removals;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.engine.figures.Step;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Counts what each step does to a package's rows. */
final class Balance {
    private final int read;
    private final Map<Step, Long> removed = new EnumMap<>(Step.class);
    private long generated;
    private long merged;

    Balance(int read) {
        this.read = read;
    }

    /**
     * A routine is a black box, so only the difference is known.
     *
     * @param errors how many source rows the step took out as errors
     */
    void step(Step step, int before, int after, int errors) {
        int difference = after + errors - before;
        if (difference < 0) {
            remove(step, -difference);
        } else {
            generated += difference;
        }
    }

    void remove(Step step, long rows) {
        removed.merge(step, rows, Long::sum);
    }

    /** A source row in error takes along the further rows that were made from it. */
    void takeErrors(Step step, int before, int after, int errors) {
        long surplus = Math.min(generated, Math.max(0, before - after - errors));
        generated -= surplus;
        // A row that a routine has dropped can still be bound for the stack, and then it is not filtered.
        long recalled = 0;
        for (Step earlier : List.of(Step.END, Step.RULES, Step.START, Step.EXIT)) {
            long rows = Math.min(at(earlier), Math.max(0, after + errors - before - recalled));
            remove(earlier, -rows);
            recalled += rows;
        }
        step(step, (int) (before - surplus + recalled), after, errors);
    }

    void merge(int rows) {
        merged += rows;
    }

    /** Before images are set aside, and give as many rows as their keys had put in. Only the difference is known. */
    void settle(int errors, int written) {
        step(Step.WRITE, (int) (read - filtered() - merged + generated), written, errors);
    }

    RowCounts counts(int errors, int written) {
        return new RowCounts(read, filtered(), errors, merged, generated, written);
    }

    private long filtered() {
        return removed.values().stream().mapToLong(Long::longValue).sum();
    }

    Removals removals() {
        return new Removals(
                0, at(Step.EXIT), at(Step.START), at(Step.RULES), at(Step.END), at(Step.EXTRACT) + at(Step.WRITE));
    }

    private long at(Step step) {
        return removed.getOrDefault(step, 0L);
    }
}
