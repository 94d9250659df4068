package dev.loadstone.data.source.stored;

import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One way to cut a store's rows into packages. The caller asks for packages from one thread at a time. */
interface StorePackages {
    /** The package after the given one, the first for null, or null after the last. */
    @Nullable
    SourcePackage after(@Nullable SourcePackage last) throws SQLException;

    ExtractedRows read(Connection inSnapshot, SourcePackage range) throws SQLException;

    default Optional<RemoteRead> remoteRead(SourcePackage range) {
        return Optional.empty();
    }

    default void cancel() {}

    default void close() {}
}
