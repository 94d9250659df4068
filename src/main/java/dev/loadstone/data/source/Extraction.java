package dev.loadstone.data.source;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One state of a source, cut into packages. It keeps using the connection that it was planned on until the last
 * package is handed out. A fault of another database arrives as a {@link Refusal} that is written for the user.
 */
public interface Extraction extends AutoCloseable {
    /** For progress and the choice of buffers; it may ignore the filter. */
    long estimatedRows();

    /** How many rows there were before the DTP's filter, where that is known. Ask after the last package. */
    OptionalLong rowsBeforeFilter();

    /** The next package, or null after the last. Any thread may ask. */
    @Nullable
    SourcePackage next() throws SQLException;

    /** A reader for one worker, whose connection sees the load's snapshot. It lasts as long as the extraction. */
    PackageReader reader(Connection inSnapshot) throws SQLException;

    /** How many workers' shares of the memory the package needs. */
    default int sharesOf(SourcePackage range) {
        return 1;
    }

    /** Empty if only this process can read the package, because it is spooled here. */
    default Optional<RemoteRead> remoteRead(SourcePackage range) {
        return Optional.empty();
    }

    /** What the request should tell its readers as warnings. */
    default List<String> warnings() {
        return List.of();
    }

    /** Further warnings, which only reading every row could show. Ask after the last package. */
    default List<String> closingWarnings() {
        return List.of();
    }

    /** Whether it reads a table from where the DTP's last delta ended, and not all of it. */
    default boolean continuesDelta() {
        return false;
    }

    /** Equal for two extractions of one request that read the very same input. Only staged files have one. */
    default Optional<String> fingerprint() {
        return Optional.empty();
    }

    /** From each position on: the partitions that already hold their share of the rows, which a delta must leave out. */
    default NavigableMap<Long, List<ReadAhead>> readAhead() {
        return Collections.emptyNavigableMap();
    }

    /** Notes which staged files are read, so that the request's packages can be read again however it ends. */
    default void recordInput(Connection writing) throws SQLException {}

    /** Moves the DTP's delta, in the publishing transaction, once all packages are read. A full read moves nothing. */
    void recordDelta(Connection publishing) throws SQLException;

    /** Makes threads that wait for another database fail at once. Any thread may call it. */
    default void cancel() {}

    /** Discards spooled rows and closes the connections to other databases. */
    @Override
    default void close() {}
}
