package dev.loadstone.engine.steps;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.store.contribution.ContributionReader.Share;
import dev.loadstone.engine.errors.PackageOutput;
import dev.loadstone.engine.program.ImageTerms;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Map;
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

    default ImageTerms terms() {
        return ImageTerms.WITHOUT_PAST;
    }

    /** What these source keys have in the target. Asked only if the terms say that this is kept. */
    default Map<String, Share> sharesOf(Collection<String> sources) throws SQLException {
        return Map.of();
    }

    void write(PackageOutput output) throws SQLException;
}
