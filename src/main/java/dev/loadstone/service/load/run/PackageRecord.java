package dev.loadstone.service.load.run;

import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.engine.errors.PackageFailure;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.service.load.replay.KeptPackages;
import dev.loadstone.service.request.MessageLog;
import dev.loadstone.service.request.PackageLog;
import dev.loadstone.service.request.RequestStatus;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a worker stores about one package besides its rows: figures, messages and, if it fails, its input. */
public final class PackageRecord {
    private static final Logger LOG = LoggerFactory.getLogger(PackageRecord.class);

    private final ExtractionRequest wanted;
    private final SourcePackage range;
    private final String worker;
    private final Connection writing;
    private @Nullable ExtractedRows input;

    public PackageRecord(ExtractionRequest wanted, SourcePackage range, String worker, Connection writing) {
        this.wanted = wanted;
        this.range = range;
        this.worker = worker;
        this.writing = writing;
    }

    /** Shows the package as running, and commits. False if it is green already. */
    public boolean begin() throws SQLException {
        boolean due = PackageLog.begin(writing, wanted.requestId(), range.number(), worker);
        writing.commit();
        return due;
    }

    /**
     * Saves the input, so that the failure can be simulated after the source has changed. Routines have changed the
     * first read in place. Call it before the request is stopped, which closes the source.
     */
    public void readAgain(PackageReader reader, Throwable failure) {
        if (failure instanceof PackageFailure) {
            try {
                input = reader.read(range);
            } catch (SQLException | RuntimeException unreadable) {
                LOG.debug("Package {} cannot be read again", range.number(), unreadable);
            }
        }
    }

    /** Commits it together with the rows. False, with all rolled back, if another worker has ended the package. */
    public boolean end(RequestStatus outcome, Figures figures, List<LoadMessage> messages) throws SQLException {
        if (!PackageLog.end(writing, wanted.requestId(), range.number(), worker, outcome, figures)) {
            writing.rollback();
            return false;
        }
        if (outcome == RequestStatus.RED && input != null) {
            KeptPackages.keep(writing, wanted, range.number(), input);
        }
        MessageLog.add(writing, wanted.requestId(), outcome == RequestStatus.CANCELLED ? List.of() : messages);
        writing.commit();
        return true;
    }

    /** On a connection that only appends packages. */
    public static void prepare(Connection writing) throws SQLException {
        // Nothing counts before the request is published, and that commit flushes all earlier ones to disk.
        Jdbc.execute(writing, "SET synchronous_commit = off");
        writing.setAutoCommit(false);
    }
}
