package dev.loadstone.app.ui.data;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.app.ui.monitor.LiveUpdates;
import dev.loadstone.app.ui.monitor.RequestGrid;
import dev.loadstone.app.ui.monitor.UndoingPreview;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.StoreContents;
import dev.loadstone.service.load.undo.StoreDeletions;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes the parts that show an active store, for its page and its editor. Each fills the height that it is given. */
@SpringComponent
public class StoreParts {
    private final ModelService models;
    private final StoreContents contents;
    private final StoreDeletions deletions;
    private final RequestMonitor monitor;
    private final LiveUpdates live;

    StoreParts(
            ModelService models,
            StoreContents contents,
            StoreDeletions deletions,
            RequestMonitor monitor,
            LiveUpdates live) {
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
