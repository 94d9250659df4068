package dev.loadstone.load.run;

import dev.loadstone.engine.PackageFailure;
import dev.loadstone.load.replay.KeptPackages;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.PackageReader;
import dev.loadstone.source.SourcePackage;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves the input of a package that fails, so that it can be simulated after its source has changed. */
final class FailedInput {
    private static final Logger LOG = LoggerFactory.getLogger(FailedInput.class);

    private final PackageQueue queue;
    private final PackageReader reader;
    private final SourcePackage range;
    private @Nullable ExtractedRows rows;

    FailedInput(PackageQueue queue, PackageReader reader, SourcePackage range) {
        this.queue = queue;
        this.reader = reader;
        this.range = range;
    }

    /** Routines have changed the first read in place. Call it before the request is stopped, which closes the source. */
    void readAgain(Throwable failure) {
        if (failure instanceof PackageFailure && !queue.isAbandoned()) {
            try {
                rows = reader.read(range);
            } catch (SQLException | RuntimeException unreadable) {
                LOG.debug("Package {} cannot be read again", range.number(), unreadable);
            }
        }
    }

    void keep(Connection writing) throws SQLException {
        if (rows != null) {
            KeptPackages.keep(writing, queue.input().wanted(), range.number(), rows);
        }
    }
}
