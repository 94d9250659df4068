package dev.loadstone.engine.steps;

import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.figures.Removals;
import dev.loadstone.engine.figures.RowCounts;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Counts what each step does to a package's rows. */
public final class StepBalance {
    private final int read;
    private final Map<PackageStep, Long> removed = new EnumMap<>(PackageStep.class);
    private long generated;
    private long merged;

    public StepBalance(int read) {
        this.read = read;
    }

    /**
     * A routine is a black box, so only the difference is known.
     *
     * @param errors how many source rows the step took out as errors
     */
    void step(PackageStep step, int before, int after, int errors) {
        int difference = after + errors - before;
        if (difference < 0) {
            remove(step, -difference);
        } else {
            generated += difference;
        }
    }

    public void remove(PackageStep step, long rows) {
        removed.merge(step, rows, Long::sum);
    }

    /** A source row in error takes along the further rows that were made from it. */
    public void takeErrors(PackageStep step, int before, int after, int errors) {
        long surplus = Math.min(generated, Math.max(0, before - after - errors));
        generated -= surplus;
        // A row that a routine has dropped can still be bound for the stack, and then it is not filtered.
        long recalled = 0;
        for (PackageStep earlier : List.of(PackageStep.END, PackageStep.RULES, PackageStep.START, PackageStep.EXIT)) {
            long rows = Math.min(at(earlier), Math.max(0, after + errors - before - recalled));
            remove(earlier, -rows);
            recalled += rows;
        }
        step(step, (int) (before - surplus + recalled), after, errors);
    }

    public void merge(int rows) {
        merged += rows;
    }

    /** Before images are set aside, and give as many rows as their keys had put in. Only the difference is known. */
    public void settle(int errors, int written) {
        step(PackageStep.WRITE, (int) (read - filtered() - merged + generated), written, errors);
    }

    public RowCounts counts(int errors, int written) {
        return new RowCounts(read, filtered(), errors, merged, generated, written);
    }

    private long filtered() {
        return removed.values().stream().mapToLong(Long::longValue).sum();
    }

    public Removals removals() {
        return new Removals(
                0,
                at(PackageStep.EXIT),
                at(PackageStep.START),
                at(PackageStep.RULES),
                at(PackageStep.END),
                at(PackageStep.EXTRACT) + at(PackageStep.WRITE));
    }

    private long at(PackageStep step) {
        return removed.getOrDefault(step, 0L);
    }
}
