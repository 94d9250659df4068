package dev.loadstone.data.source.stored;

import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.KeyRanges;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All rows of a standard or master store, by ranges of its key. */
final class KeyedPackages implements StorePackages {
    private final Connection coordinator;
    private final ExtractionRequest request;
    private final StorePart part;
    private final KeyRanges order;

    KeyedPackages(Connection coordinator, ExtractionRequest request, StorePart part) {
        this.coordinator = coordinator;
        this.request = request;
        this.part = part;
        order = new KeyRanges(part.sql(), part.order());
    }

    @Override
    public @Nullable SourcePackage after(@Nullable SourcePackage last) throws SQLException {
        return order.packageAfter(coordinator, last, request.packageSize()).orElse(null);
    }

    @Override
    public ExtractedRows read(Connection inSnapshot, SourcePackage range) throws SQLException {
        return query(range).read(inSnapshot, request, range);
    }

    @Override
    public Optional<RemoteRead> remoteRead(SourcePackage range) {
        return Optional.of(query(range));
    }

    private StoreQuery query(SourcePackage range) {
        String sql = order.select(Sql.columns(Field.names(part.columns())), range);
        return new StoreQuery(sql, part.columns());
    }
}
