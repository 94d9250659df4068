package dev.loadstone.data.source.stored;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A store as a source. A union is read member by member, and each member has a delta of its own. */
public final class StoreExtraction implements Extraction {
    /** Up to this size the rows are counted, to show what the filter removed. */
    public static final long MOST_ROWS_COUNTED = 5_000_000;

    private final ExtractionRequest request;
    private final List<StorePart> parts = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final OptionalLong rowsBeforeFilter;
    private final StorePackages packages;
    private @Nullable SourcePackage last;
    private boolean finished;

    public StoreExtraction(Connection coordinator, ExtractionRequest request) throws SQLException {
        this(coordinator, request, null);
    }

    /** With a time, it reads what the past request with this id read then, as far as the store still has that. */
    public StoreExtraction(Connection coordinator, ExtractionRequest request, @Nullable Instant asOf)
            throws SQLException {
        this.request = request;
        StoreDefinition store = request.model().store(request.origin());
        for (StoreDefinition member : request.model().storesBehind(store.name())) {
            StorePart part = asOf == null
                    ? StorePart.of(coordinator, request, member)
                    : StorePart.asOf(coordinator, request, member, asOf);
            parts.add(part);
            if (asOf != null && part.hasChangedSince(coordinator, asOf)) {
                warnings.add(member.name() + " has changed since the request read its rows. These are today's.");
            }
        }
        rowsBeforeFilter = count(coordinator);
        packages = switch (store.type()) {
            case UNION, CUBE -> new SpooledPackages(coordinator, request, parts);
            case STANDARD, WRITE_OPTIMIZED, MASTER -> packagesOf(coordinator, request, parts.getFirst());
        };
    }

    private static StorePackages packagesOf(Connection coordinator, ExtractionRequest request, StorePart part)
            throws SQLException {
        return switch (part.content()) {
            case PUBLISHED -> new PlacedPackages(coordinator, request, part);
            case CURRENT ->
                request.filter().isEmpty()
                        ? new KeyedPackages(coordinator, request, part)
                        : new SpooledPackages(coordinator, request, List.of(part));
        };
    }

    /** Any few rows, without the work of putting a large store in order. */
    public static ExtractedRows sample(Connection connection, Model model, StoreDefinition store, int limit)
            throws SQLException {
        StoreRelation relation = StoreRelation.of(model, store);
        RowType type = RowType.ofPackage(model.extractedFields(store.name()).orElseThrow());
        String query = "SELECT " + Sql.columns(Field.names(relation.fields())) + " FROM " + relation.sql() + " t LIMIT "
                + limit;
        ExtractedRows rows = new ExtractedRows(limit);
        for (Row row : CopyReader.readAll(connection, query, new RowDecoder(type, relation.fields()))) {
            rows.add(row, rows.rows().size());
        }
        return rows;
    }

    private OptionalLong count(Connection connection) throws SQLException {
        if (request.filter().isEmpty() || estimatedRows() > MOST_ROWS_COUNTED) {
            return OptionalLong.empty();
        }
        long rows = 0;
        for (StorePart part : parts) {
            rows += Jdbc.number(connection, "SELECT count(*) FROM " + part.sql() + " t");
        }
        return OptionalLong.of(rows);
    }

    @Override
    public long estimatedRows() {
        return parts.stream().mapToLong(StorePart::estimatedRows).sum();
    }

    @Override
    public OptionalLong rowsBeforeFilter() {
        return rowsBeforeFilter;
    }

    @Override
    public synchronized @Nullable SourcePackage next() throws SQLException {
        if (finished) {
            return null;
        }
        // Should this fail, the worker that met the failure reports it, and the others find nothing more.
        finished = true;
        last = packages.after(last);
        finished = last == null;
        return last;
    }

    @Override
    public PackageReader reader(Connection inSnapshot) {
        return range -> packages.read(inSnapshot, range);
    }

    @Override
    public Optional<RemoteRead> remoteRead(SourcePackage range) {
        return packages.remoteRead(range);
    }

    @Override
    public void recordDelta(Connection publishing) throws SQLException {
        if (request.isDelta()) {
            for (StorePart part : parts) {
                part.recordDelta(publishing, new DeltaLedger.Taker(request.dtp(), request.requestId()));
            }
        }
    }

    @Override
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    @Override
    public void cancel() {
        packages.cancel();
    }

    @Override
    public void close() {
        packages.close();
    }
}
