package dev.loadstone.service.load;

import dev.loadstone.data.row.PageSink;
import dev.loadstone.data.row.ShownRows;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.data.store.table.IndexUse;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.service.catalog.Catalog;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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

    /** For a screen. */
    public List<Map<String, String>> rows(Name store, StoreContent.Page page) {
        return ShownRows.of(sink -> rows(store, page, sink));
    }

    public void rows(Name store, StoreContent.Page page, PageSink<Map<String, String>> sink) {
        read(store, content -> connection -> {
            sink.clear();
            content.rows(connection, page, sink::add);
            return sink;
        });
    }

    public long count(Name store, Map<Name, Selection> selections) {
        return read(store, content -> connection -> content.count(connection, selections));
    }

    /** For a screen. */
    public List<Map<String, String>> changeLog(Name store, StoreContent.Page page) {
        return ShownRows.of(sink -> changeLog(store, page, sink));
    }

    public void changeLog(Name store, StoreContent.Page page, PageSink<Map<String, String>> sink) {
        read(store, content -> connection -> {
            sink.clear();
            content.changeLog(connection, page, sink::add);
            return sink;
        });
    }

    public long countChangeLog(Name store, Map<Name, Selection> selections) {
        return read(store, content -> connection -> content.countChangeLog(connection, selections));
    }

    /** Figures only, so viewers may see them. */
    @RequiresViewer
    public Statistics statistics(Name store) {
        return read(store, content -> connection -> {
            Snapshot.beginReadOnly(connection);
            return new Statistics(
                    content.count(connection, Map.of()), content.partitions(connection), content.indexes(connection));
        });
    }

    private <T> T read(Name store, Function<StoreContent, ConnectionSource.Work<T>> work) {
        return catalog.read(
                List.of(store),
                model -> database.inTransaction(work.apply(new StoreContent(model, model.store(store)))));
    }
}
