package dev.loadstone.load;

import dev.loadstone.catalog.Catalog;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.Selection;
import dev.loadstone.security.RequiresSupport;
import dev.loadstone.security.RequiresViewer;
import dev.loadstone.sql.ConnectionSource;
import dev.loadstone.sql.Snapshot;
import dev.loadstone.store.IndexUse;
import dev.loadstone.store.StoreContent;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** What stores hold. A row is a map from field name to text. */
@Service
@RequiresSupport
public class StoreContents {
    private final Catalog catalog;
    private final ConnectionSource database;

    public record Statistics(long rows, List<StoreContent.PartitionSize> partitions, List<IndexUse> indexes) {}

    StoreContents(Catalog catalog, ConnectionSource database) {
        this.catalog = catalog;
        this.database = database;
    }

    public List<Map<String, String>> rows(Name store, StoreContent.Page page) {
        return database.inTransaction(connection -> content(store).rows(connection, page));
    }

    public long count(Name store, Map<Name, Selection> selections) {
        return database.inTransaction(connection -> content(store).count(connection, selections));
    }

    public List<Map<String, String>> changeLog(Name store, StoreContent.Page page) {
        return database.inTransaction(connection -> content(store).changeLog(connection, page));
    }

    public long countChangeLog(Name store, Map<Name, Selection> selections) {
        return database.inTransaction(connection -> content(store).countChangeLog(connection, selections));
    }

    /** Figures only, so viewers may see them. */
    @RequiresViewer
    public Statistics statistics(Name store) {
        StoreContent content = content(store);
        return database.inTransaction(connection -> {
            Snapshot.beginReadOnly(connection);
            return new Statistics(
                    content.count(connection, Map.of()), content.partitions(connection), content.indexes(connection));
        });
    }

    private StoreContent content(Name store) {
        Model model = catalog.model();
        return new StoreContent(model, model.store(store));
    }
}
