package dev.loadstone.service.catalog;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.store.schema.StoreSchema;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.flow.LostRules;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.platform.security.RequiresSupport;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Tells, before an activation, what it would do to the rows of filled stores and to the loads into them. */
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
        return catalog.read(
                definitions.stream().map(Definition::name).toList(), before -> consequences(before, definitions));
    }

    private List<String> consequences(Model before, List<? extends Definition> definitions) {
        Model after = before.with(definitions);
        List<String> toRows = database.inTransaction(connection -> StoreSchema.preview(connection, before, after));
        return Stream.concat(toRows.stream(), LostRules.between(before, after).stream())
                .toList();
    }
}
