package dev.loadstone.data.source.stored;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.RowLayout;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.spool.Spool;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/**
 * Rows that no index yields in order: a cube's sums, a union's members, or what a filter picks. One query per part
 * spools them all when the first package is asked for, so that the connection is free again afterwards.
 */
final class SpooledPackages implements StorePackages {
    private final Connection coordinator;
    private final ExtractionRequest request;
    private final List<StorePart> parts;
    private final RowType type;
    private final Spool spool;
    private final List<SourcePackage> packages = new ArrayList<>();
    private PackageBuilder collector;
    private long position;
    private volatile boolean spooling;

    SpooledPackages(Connection coordinator, ExtractionRequest request, List<StorePart> parts) {
        this.coordinator = coordinator;
        this.request = request;
        this.parts = parts;
        type = request.rowType();
        collector = new PackageBuilder(type, request.filter(), 0);
        spool = new Spool(request.fields());
    }

    @Override
    public @Nullable SourcePackage after(@Nullable SourcePackage last) throws SQLException {
        if (last == null) {
            spooling = true;
            try {
                for (StorePart part : parts) {
                    spool(part);
                }
                endPackage();
            } finally {
                spooling = false;
            }
        }
        int index = last == null ? 0 : last.number();
        return index < packages.size() ? packages.get(index) : null;
    }

    private void spool(StorePart part) throws SQLException {
        String query = "SELECT " + Sql.columns(Field.names(part.columns())) + " FROM " + part.sql() + " t WHERE "
                + part.condition(request) + " ORDER BY " + String.join(", ", part.order());
        RowLayout layout = new RowLayout(type, request.fields(), part.columns());
        ImageFilter images = part.isChangeLog() ? new ImageFilter(part.store(), request) : null;
        int memberSlot = Field.indexOf(request.fields(), Field.INFOPROV);
        try (CopyReader rows = new CopyReader(coordinator, query, layout.decoder())) {
            for (Row decoded = rows.next(); decoded != null; decoded = rows.next()) {
                Row row = layout.convert(decoded, collector);
                if (memberSlot >= 0) {
                    row.setText(memberSlot, part.store().name().id());
                }
                if (images == null) {
                    collector.add(row, position++);
                } else {
                    images.collect(row, position++, collector);
                }
                if (collector.rows().rows().size() >= request.packageSize()
                        && (images == null || !images.awaitsAfterImage(row))) {
                    endPackage();
                }
            }
        }
    }

    private void endPackage() {
        ExtractedRows rows = collector.rows();
        if (!rows.rows().isEmpty()) {
            SourcePackage last = packages.isEmpty() ? null : packages.get(packages.size() - 1);
            long offset = last == null ? 0 : last.offset() + last.rows();
            packages.add(
                    new SourcePackage(packages.size() + 1, offset, rows.rows().size()));
            spool.add(packages.size(), rows);
            collector = new PackageBuilder(type, request.filter(), rows.rows().size());
        }
    }

    @Override
    public ExtractedRows read(Connection inSnapshot, SourcePackage range) {
        return spool.read(range);
    }

    @Override
    public void cancel() {
        try {
            if (spooling) {
                coordinator.unwrap(PGConnection.class).cancelQuery();
            }
        } catch (SQLException gone) {
            // Then the query has ended with its connection.
        }
    }

    @Override
    public void close() {
        spool.close();
    }
}
