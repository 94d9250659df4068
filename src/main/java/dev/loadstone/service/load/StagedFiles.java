package dev.loadstone.service.load;

import dev.loadstone.data.row.PageSink;
import dev.loadstone.data.row.ShownRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.extract.Extractor;
import dev.loadstone.data.source.staging.IdenticalFiles;
import dev.loadstone.data.source.staging.SourceLocks;
import dev.loadstone.data.source.staging.StagedFile;
import dev.loadstone.data.source.staging.Staging;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.audit.AuditAction;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.Catalog;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** The staged files of sources. */
@Service
@RequiresSupport
public class StagedFiles {
    private final Catalog catalog;
    private final ConnectionSource database;
    private final LoadConnections longWork;
    private final Extractor extractor;

    StagedFiles(Catalog catalog, ConnectionSource database, LoadConnections longWork, Extractor extractor) {
        this.extractor = extractor;
        this.catalog = catalog;
        this.database = database;
        this.longWork = longWork;
    }

    /** Stages the whole file, or refuses it with line, field, value and cause. */
    public StagedFile stage(Name source, String fileName, InputStream content) {
        return stage(source, fileName, content, false);
    }

    /** With force, a file is new even if an earlier one had the same rows. */
    public StagedFile stage(Name source, String fileName, InputStream content, boolean force) {
        String user = CurrentUser.name();
        return longWork.inTransaction(connection -> {
            SourceLocks.share(connection, source);
            StagedFile file = Staging.stage(connection, catalog.model().source(source), fileName, user, content);
            if (!force) {
                IdenticalFiles.check(connection, catalog.model(), file);
            }
            AuditAction.STAGE_FILE.record(connection, source, describe(file) + (force ? ", forced" : ""));
            return file;
        });
    }

    /** The oldest first. */
    public List<StagedFile> list(Name source) {
        Name known = catalog.model().source(source).name();
        return database.inTransaction(connection -> Staging.list(connection, known));
    }

    /** For a screen. */
    public List<Map<String, String>> rows(Name source, long file, long offset, int limit) {
        return ShownRows.of(sink -> rows(source, file, offset, limit, sink));
    }

    public void rows(Name source, long file, long offset, int limit, PageSink<Map<String, String>> sink) {
        database.inTransaction(connection -> {
            Staging.rows(connection, source, file, offset, limit, sink::add);
            return sink;
        });
    }

    /** The DTP's own, or less if so many of its source's rows do not fit a worker's memory. */
    public int packageSize(DtpDefinition dtp) {
        Model model = catalog.model();
        ExtractionRequest wanted = new ExtractionRequest(
                model,
                model.transformation(dtp.transformation()).source(),
                dtp.name(),
                0,
                ExtractionRequest.Scope.FULL,
                Map.of(),
                dtp.packageSize(),
                List.of());
        return database.inTransaction(connection -> extractor.fit(connection, wanted))
                .packageSize();
    }

    /** The delta DTPs that have yet to take the file. */
    public List<Name> waitingFor(Name source, long file) {
        return database.inTransaction(connection -> Staging.waitingFor(connection, catalog.model(), source, file));
    }

    public void delete(Name source, long file) {
        database.inTransaction(connection -> {
            AuditAction.DELETE_FILE.record(connection, source, describe(Staging.get(connection, source, file)));
            Staging.delete(connection, catalog.model(), source, file);
            return true;
        });
    }

    private static String describe(StagedFile file) {
        return file.name() + ", " + file.rows() + " rows";
    }
}
