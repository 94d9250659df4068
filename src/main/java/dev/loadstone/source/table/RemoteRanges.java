package dev.loadstone.source.table;

import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.source.RemoteRead;
import dev.loadstone.source.SourcePackage;
import java.sql.Connection;
import org.postgresql.Driver;

/** Reads a range on a connection of its own, with the password that the server has. */
record RemoteRanges(TableRanges ranges, SourceLogin login) implements RemoteRead {
    @Override
    public ExtractedRows read(Connection inSnapshot, ExtractionRequest request, SourcePackage range) {
        try (SourceSession session = new SourceSession(login, new Driver())) {
            return session.run(() -> ranges.read(ranges.connect(session), request.rowType(), range));
        }
    }
}
