package dev.loadstone.engine;

import dev.loadstone.row.Row;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Where a package's rows go: a store in a load, nowhere in a simulation. */
public interface Sink extends StepObserver {

    /** Why the target cannot take the row, or null. */
    @Nullable
    String fault(Row row);

    /** Whether a sound row is meant for the target; a reload of one partition wants only that partition's. */
    boolean wants(Row row);

    /** Whether the target already has this row, made from the source row at the position. */
    default boolean has(Row row, long sourcePosition) {
        return false;
    }

    void write(PackageOutput output) throws SQLException;
}
