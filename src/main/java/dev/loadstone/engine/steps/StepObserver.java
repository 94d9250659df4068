package dev.loadstone.engine.steps;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.figures.PackageStep;
import java.util.List;

/** Looks at a package's rows on their way. */
public interface StepObserver {
    StepObserver NONE = new StepObserver() {};

    /** Shows the rows as a step left them. The next step changes them in place. */
    default void observe(PackageStep step, List<Row> rows) {}

    /** Shows that a source row is a before image, which takes back what its row put in, with or without the logic. */
    default void observeTakingBack(int record, boolean skipsLogic) {}

    /** Shows that a row became part of another before the end routine. */
    default void observeMerged(Row absorbed, Row kept) {}

    /** This observer, and another that is shown the steps' rows too. */
    default StepObserver and(StepObserver other) {
        return new StepObserver() {
            @Override
            public void observe(PackageStep step, List<Row> rows) {
                StepObserver.this.observe(step, rows);
                other.observe(step, rows);
            }

            @Override
            public void observeMerged(Row absorbed, Row kept) {
                StepObserver.this.observeMerged(absorbed, kept);
            }
        };
    }
}
