package dev.loadstone.engine;

import dev.loadstone.engine.figures.Step;
import dev.loadstone.row.Row;
import java.util.List;

/** Looks at a package's rows on their way. */
public interface StepObserver {
    StepObserver NONE = new StepObserver() {};

    /** Shows the rows as a step left them. The next step changes them in place. */
    default void observe(Step step, List<Row> rows) {}

    /** Shows that a row became part of another before the end routine. */
    default void observeMerged(Row absorbed, Row kept) {}
}
