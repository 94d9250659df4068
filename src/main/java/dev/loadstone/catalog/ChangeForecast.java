package dev.loadstone.catalog;

import dev.loadstone.database.LoadConnections;
import dev.loadstone.model.Definition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.security.RequiresSupport;
import dev.loadstone.sql.ConnectionSource;
import dev.loadstone.store.IndexUse;
import dev.loadstone.store.StoreContent;
import dev.loadstone.store.StoreSchema;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** Tells, before an activation, what it would do to the rows of filled stores. */
@Service
@RequiresSupport
public class ChangeForecast {
    private final Catalog catalog;
    private final ConnectionSource database;

    ChangeForecast(Catalog catalog, LoadConnections database) {
        this.catalog = catalog;
        this.database = database;
    }

    /** What activating the definitions, which have passed their checks, would do to stored rows, or why it would be refused. */
    public List<String> consequences(List<? extends Definition> definitions) {
        Model before = catalog.model();
        return database.inTransaction(connection -> StoreSchema.preview(connection, before, before.with(definitions)));
    }
}
