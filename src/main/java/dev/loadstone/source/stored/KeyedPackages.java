package dev.loadstone.source.stored;

import dev.loadstone.model.Field;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.source.KeyOrder;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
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
        String query = order.select(Sql.columns(Field.names(part.columns())), range);
        return StorePackages.read(inSnapshot, request, part, query, range);
    }
}
