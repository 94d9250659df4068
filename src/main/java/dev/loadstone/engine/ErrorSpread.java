package dev.loadstone.engine;

import dev.loadstone.engine.figures.Step;
import dev.loadstone.row.Row;
import java.util.List;

/** Finds the source rows that must go to the error stack with those that are in error. */
interface ErrorSpread {
    ErrorSpread NONE = (step, rows, errors) -> {};

    /** Holds them back, given the rows that the step has left. */
    void after(Step step, List<Row> rows, PackageErrors errors);
}
