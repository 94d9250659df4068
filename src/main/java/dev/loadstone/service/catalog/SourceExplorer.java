package dev.loadstone.service.catalog;

import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.data.source.TypeHints;
import dev.loadstone.data.source.file.preview.FilePreview;
import dev.loadstone.data.source.table.TableSample;
import dev.loadstone.data.source.table.session.SourceDatabases;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.RequiresAdmin;
import dev.loadstone.platform.security.RequiresModeler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Looks at files and other databases for a modeler who is about to describe them. It stores nothing. */
@Service
@RequiresModeler
public class SourceExplorer {
    private static final int PREVIEW_ROWS = 20;

    private final Catalog catalog;
    private final SourceDatabases databases;
    private final ConnectionSource database;

    SourceExplorer(Catalog catalog, SourceDatabases databases, ConnectionSource database) {
        this.database = database;
        this.catalog = catalog;
        this.databases = databases;
    }

    /** A column keeps the type that the user has chosen for it. */
    public SourcePreview previewFile(Path file, SourceDefinition.FileOrigin settings, Map<Name, FieldType> chosen) {
        try (InputStream content = Files.newInputStream(file)) {
            return FilePreview.of(content, settings, hints(chosen), PREVIEW_ROWS);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public List<String> tables(Name connection) {
        return databases.tables(catalog.model().connection(connection));
    }

    public SourcePreview previewTable(SourceDefinition.TableOrigin table, Map<Name, FieldType> chosen) {
        return TableSample.preview(
                databases, catalog.model().connection(table.connection()), table, hints(chosen), PREVIEW_ROWS);
    }

    private TypeHints hints(Map<Name, FieldType> chosen) {
        return new TypeHints(chosen, new StoredIdentifiers(catalog, database)::typeOf);
    }

    /** Returns the database's product and version. The definition need not be active. */
    @RequiresAdmin
    public String test(ConnectionDefinition connection) {
        return databases.test(connection, null);
    }
}
