package dev.loadstone.source.stored;

import dev.loadstone.model.Field;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.source.KeyOrder;
import dev.loadstone.source.RemoteRead;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All rows of a standard or master store, by ranges of its key. */
final class KeyedPackages implements StorePackages {
    private final Connection coordinator;
    private final ExtractionRequest request;
    private final StorePart part;
    private final KeyOrder order;

    KeyedPackages(Connection coordinator, ExtractionRequest request, StorePart part) {
        this.coordinator = coordinator;
        this.request = request;
        this.part = part;
        order = new KeyOrder(part.sql(), part.order());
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
