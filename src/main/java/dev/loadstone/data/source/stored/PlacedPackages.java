package dev.loadstone.data.source.stored;

import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.read.PublishedRows;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A change log or the requests of a write-optimized store, by their place on disk. No package spans two requests. */
final class PlacedPackages implements StorePackages {
    private final ExtractionRequest request;
    private final StorePart part;
    private final List<PublishedRows.Range> ranges;

    PlacedPackages(Connection coordinator, ExtractionRequest request, StorePart part) throws SQLException {
        this.request = request;
        this.part = part;
        ranges = new PublishedRows(part.store())
                .ranges(coordinator, part.publications(), part.condition(request), request.packageSize());
    }

    @Override
    public @Nullable SourcePackage after(@Nullable SourcePackage last) {
        int index = last == null ? 0 : last.number();
        return index == ranges.size()
                ? null
                : new SourcePackage(
                        index + 1,
                        last == null ? 0 : last.offset() + last.rows(),
                        Math.toIntExact(ranges.get(index).rows()));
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
        String sql = "SELECT " + Sql.columns(Field.names(part.columns())) + " FROM "
                + ranges.get(range.number() - 1).sql() + " t ORDER BY " + String.join(", ", part.order());
        return new StoreQuery(sql, part.columns());
    }
}
