package dev.loadstone.ui.data;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.catalog.ModelService;
import dev.loadstone.load.StoreContents;
import dev.loadstone.load.StoreDeletions;
import dev.loadstone.model.Conflict;
import dev.loadstone.model.Field;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.Selection;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.StoreType;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.monitor.RequestFilter;
import dev.loadstone.ui.monitor.LiveUpdates;
import dev.loadstone.ui.monitor.RequestGrid;
import dev.loadstone.ui.monitor.UndoingPreview;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.Confirmation;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.Notices;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes the parts that show an active store, for its page and its editor. Each fills the height that it is given. */
@SpringComponent
public class StoreParts {
    private final ModelService models;
    private final StoreContents contents;
    private final StoreDeletions deletions;
    private final Monitor monitor;
    private final LiveUpdates live;

    StoreParts(
            ModelService models, StoreContents contents, StoreDeletions deletions, Monitor monitor, LiveUpdates live) {
        this.models = models;
        this.contents = contents;
        this.deletions = deletions;
        this.monitor = monitor;
        this.live = live;
    }

    public RowBrowser rows(Name store) {
        Model model = models.model();
        StoreDefinition definition = model.store(store);
        RowBrowser rows = new RowBrowser(
                model.readableFields(definition),
                page -> contents.rows(store, page),
                selections -> contents.count(store, selections));
        if (definition.type() != StoreType.UNION) {
            rows.addAction(Buttons.small("Delete these rows", () -> askToDelete(store, rows)));
        }
        return rows;
    }

    public RowBrowser changeLog(Name store) {
        List<Field> fields = Stream.concat(
                        Stream.of(StoreDefinition.RECORD_MODE), models.model().store(store).fields().stream())
                .toList();
        return new RowBrowser(
                fields,
                page -> contents.changeLog(store, page),
                selections -> contents.countChangeLog(store, selections));
    }

    public RequestGrid requests(Name store) {
        return Layouts.fill(new RequestGrid(monitor, live, RequestFilter.ofTarget(store)));
    }

    private void askToDelete(Name store, RowBrowser rows) {
        Map<Name, Selection> selections = rows.selections();
        StoreDeletions.Preview preview = deletions.preview(store, selections);
        String title =
                selections.isEmpty() ? "Delete everything in " + store + "?" : "Delete a selection of " + store + "?";
        Confirmation dialog = new Confirmation(title, "Delete " + Formats.count(preview.rows(), "row"), () -> {
            StoreDeletions.Preview now = deletions.preview(store, selections);
            UndoingPreview.requireUnchanged(preview.downstream(), now.downstream());
            if (now.rows() != preview.rows() || !now.lost().equals(preview.lost())) {
                throw new Conflict("The store has changed since this preview was made. Close it and look again.");
            }
            long deleted = deletions
                    .delete(
                            store,
                            selections,
                            !preview.downstream().isEmpty(),
                            !preview.lost().isEmpty())
                    .rows();
            Notices.success("Deleted " + Formats.count(deleted, "row") + ".");
            rows.refresh();
        });
        dialog.text(
                selections.isEmpty()
                        ? "No filter is set, so all rows go, with the store's "
                                + Formats.count(preview.ownRequests(), "request")
                                + ". Delta loads will take their input again"
                                + (preview.lost().isEmpty() ? "" : ", as far as it is still there")
                                + ". This cannot be undone."
                        : "The rows with " + rows.describeFilters() + " go. Delta loads will not bring them back.");
        UndoingPreview.addTo(
                dialog, preview.downstream(), "These have passed the rows on to other stores, and are rolled back.");
        dialog.setConfirmable(preview.rows() > 0 || preview.ownRequests() > 0);
        UndoingPreview.addTo(dialog, preview.lost());
        dialog.destructive().open();
    }
}
