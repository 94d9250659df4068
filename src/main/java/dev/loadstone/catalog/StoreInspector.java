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

/** What the editor of a store tells about the rows that it holds. */
@Service
@RequiresSupport
public class StoreInspector {
    /** Of the active version, by name; empty for a store that is not active. */
    public record Figures(Map<Name, Long> partitionRows, Map<Name, IndexUse> indexes) {
        public static final Figures NONE = new Figures(Map.of(), Map.of());
    }

    private final Catalog catalog;
    private final ConnectionSource database;

    StoreInspector(Catalog catalog, LoadConnections database) {
        this.catalog = catalog;
        this.database = database;
    }

    public Figures figures(Name name) {
        Model model = catalog.model();
        return model.findStore(name)
                .map(store -> database.inTransaction(connection -> figures(new StoreContent(model, store), connection)))
                .orElse(Figures.NONE);
    }

    private static Figures figures(StoreContent content, Connection connection) throws SQLException {
        return new Figures(
                content.partitions(connection).stream()
                        .collect(Collectors.toMap(part -> Name.of(part.name()), StoreContent.PartitionSize::rows)),
                content.indexes(connection).stream()
                        .collect(Collectors.toMap(index -> Name.of(index.name()), index -> index)));
    }

    /** What activating the definitions, which have passed their checks, would do to stored rows, or why it would be refused. */
    public List<String> consequences(List<? extends Definition> definitions) {
        Model before = catalog.model();
        return database.inTransaction(connection -> StoreSchema.preview(connection, before, before.with(definitions)));
    }
}
