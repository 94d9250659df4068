package dev.loadstone.engine.errors;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.figures.PackageStep;
import java.util.List;

/** Finds the source rows that must go to the error stack with those that are in error. */
public interface ErrorSpread {
    ErrorSpread NONE = (step, rows, errors) -> {};

    /** Holds them back, given the rows that the step has left. */
    void after(PackageStep step, List<Row> rows, PackageErrors errors);
}
