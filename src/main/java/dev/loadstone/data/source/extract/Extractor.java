package dev.loadstone.data.source.extract;

import dev.loadstone.data.row.RowBytes;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBytes;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.spool.GroupedExtraction;
import dev.loadstone.data.source.staging.StagedExtraction;
import dev.loadstone.data.source.staging.StagedSizes;
import dev.loadstone.data.source.stored.StoreExtraction;
import dev.loadstone.data.source.stored.StoredSizes;
import dev.loadstone.data.source.table.TablePlanner;
import dev.loadstone.data.source.table.TableSample;
import dev.loadstone.data.source.table.session.SourceDatabases;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plans extractions. Planning and reading write nothing to the database. */
public final class Extractor {
    private final SourceDatabases databases;

    public Extractor(SourceDatabases databases) {
        this.databases = databases;
    }

    /** The request with no more rows to a package than a worker has memory for. */
    public ExtractionRequest fit(Connection coordinator, ExtractionRequest request) throws SQLException {
        Optional<SourceDefinition> source = request.model().findSource(request.origin());
        int declared = Math.min(request.packageSize(), new PackageBytes(request).rowsByDeclaredLengths());
        if (declared == request.packageSize()
                && RowBytes.strings(request.fields()).isEmpty()) {
            return request;
        }
        if (source.isEmpty()) {
            return request.withPackageSize(StoredSizes.rowsThatFit(coordinator, request));
        }
        // A table's strings are measured where it is read.
        return request.withPackageSize(
                switch (source.get().origin()) {
                    case SourceDefinition.TableOrigin ignored -> declared;
                    case SourceDefinition.FileOrigin ignored -> StagedSizes.rowsThatFit(coordinator, request);
                });
    }

    /** Plans on the connection that exported the load's snapshot. */
    public Extraction plan(Connection coordinator, ExtractionRequest request) throws SQLException {
        return grouped(ungrouped(coordinator, request), request, coordinator);
    }

    private Extraction ungrouped(Connection coordinator, ExtractionRequest request) throws SQLException {
        Optional<SourceDefinition> source = request.model().findSource(request.origin());
        if (source.isEmpty()) {
            return new StoreExtraction(coordinator, request);
        }
        return switch (source.get().origin()) {
            case SourceDefinition.TableOrigin table -> TablePlanner.plan(databases, coordinator, request, table);
            case SourceDefinition.FileOrigin ignored -> StagedExtraction.plan(coordinator, request);
        };
    }

    /**
     * The packages of the past request with this id, given its filter and grouping. Empty unless it read staged files.
     *
     * @throws Conflict if one of them has been deleted
     */
    public Optional<Extraction> replay(Connection coordinator, ExtractionRequest request) throws SQLException {
        return StagedExtraction.replay(coordinator, request).map(staged -> grouped(staged, request, coordinator));
    }

    /** The packages that the past request with this id, started at that time, read from a store. */
    public Extraction replayStore(Connection coordinator, ExtractionRequest request, Instant started)
            throws SQLException {
        return grouped(new StoreExtraction(coordinator, request, started), request, coordinator);
    }

    /** The first rows of a source or store, before any filter or exit. The source may be a draft. */
    public ExtractedRows sample(Connection connection, Model model, Name origin, int rows) throws SQLException {
        Optional<SourceDefinition> source = model.findSource(origin);
        if (source.isEmpty()) {
            return StoreExtraction.sample(connection, model, model.store(origin), rows);
        }
        return switch (source.get().origin()) {
            case SourceDefinition.TableOrigin table -> TableSample.rows(databases, model, source.get(), table, rows);
            case SourceDefinition.FileOrigin ignored -> firstPackage(connection, model, origin, rows);
        };
    }

    private ExtractedRows firstPackage(Connection connection, Model model, Name origin, int rows) throws SQLException {
        ExtractionRequest request = new ExtractionRequest(
                model, origin, origin, 0, ExtractionRequest.Scope.FULL, Map.of(), rows, List.of());
        try (Extraction extraction = plan(connection, request)) {
            SourcePackage first = extraction.next();
            return first == null
                    ? new ExtractedRows(0)
                    : extraction.reader(connection).read(first);
        }
    }

    private static Extraction grouped(Extraction extraction, ExtractionRequest request, Connection coordinator) {
        return request.grouping().isEmpty() ? extraction : new GroupedExtraction(extraction, request, coordinator);
    }
}
