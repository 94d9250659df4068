package dev.loadstone.app.ui.data;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.app.ui.monitor.LiveUpdates;
import dev.loadstone.app.ui.monitor.RequestGrid;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.StoreContents;
import dev.loadstone.service.load.undo.StoreDeletions;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import java.util.List;
import java.util.stream.Stream;

/** Makes the parts that show an active store, for its page and its editor. Each fills the height that it is given. */
@SpringComponent
public class StoreParts {
    private final ModelService models;
    private final StoreContents contents;
    private final StoreDeletions deletions;
    private final DeletionDialogs dialogs;
    private final RequestMonitor monitor;
    private final LiveUpdates live;

    StoreParts(
            ModelService models,
            StoreContents contents,
            StoreDeletions deletions,
            DeletionDialogs dialogs,
            RequestMonitor monitor,
            LiveUpdates live) {
        this.models = models;
        this.contents = contents;
        this.deletions = deletions;
        this.dialogs = dialogs;
        this.monitor = monitor;
        this.live = live;
    }

    public RowBrowser rows(Name store) {
        Model model = models.model();
        StoreDefinition definition = model.store(store);
        RowBrowser rows = new RowBrowser(
                model.readableFields(definition),
                definition.key(),
                page -> contents.rows(store, page),
                selections -> contents.count(store, selections));
        if (definition.type() != StoreType.UNION) {
            rows.addAction(Buttons.small("Delete these rows", () -> dialogs.askToDelete(store, rows)));
        }
        return rows;
    }

    public RowBrowser changeLog(Name store) {
        StoreDefinition definition = models.model().store(store);
        List<Field> fields = Stream.concat(Stream.of(StoreDefinition.RECORD_MODE), definition.fields().stream())
                .toList();
        return new RowBrowser(
                fields,
                Stream.concat(Stream.of(Field.RECORDMODE), definition.key().stream())
                        .toList(),
                page -> contents.changeLog(store, page),
                selections -> contents.countChangeLog(store, selections));
    }

    public RequestGrid requests(Name store) {
        return Layouts.fill(new RequestGrid(monitor, live, RequestFilter.ofTarget(store)));
    }

    DeletionGrid deletions(Name store) {
        DeletionGrid grid = new DeletionGrid(store, deletions, dialogs);
        live.follow(grid, grid::refresh);
        return Layouts.fill(grid);
    }
}
