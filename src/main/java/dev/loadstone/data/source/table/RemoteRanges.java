package dev.loadstone.data.source.table;

import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.table.session.SourceLogin;
import dev.loadstone.data.source.table.session.SourceSession;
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
