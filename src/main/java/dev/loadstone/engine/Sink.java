package dev.loadstone.engine;

import dev.loadstone.engine.figures.Step;
import dev.loadstone.row.Row;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a package's rows go: a store in a load, nowhere in a simulation. */
public interface Sink {

    /** Why the target cannot take the row, or null. */
    @Nullable
    String fault(Row row);

    /** Whether a sound row is meant for the target; a reload of one partition wants only that partition's. */
    boolean wants(Row row);

    /** Whether the target already has this row, made from the source row at the position. */
    default boolean has(Row row, long sourcePosition) {
        return false;
    }

    /** Shows the rows as a step left them. The next step changes them in place. */
    default void observe(Step step, List<Row> rows) {}

    void write(PackageOutput output) throws SQLException;
}
