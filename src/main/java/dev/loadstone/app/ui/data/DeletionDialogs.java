package dev.loadstone.app.ui.data;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.app.ui.monitor.UndoingPreview;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.load.undo.Rollbacks;
import dev.loadstone.service.load.undo.SelectiveDeletion;
import dev.loadstone.service.load.undo.StoreDeletions;
import dev.loadstone.service.load.undo.UndoPreview;
import java.util.Map;

/** Asks before rows of a store are deleted, and before a deletion is undone. */
@SpringComponent
class DeletionDialogs {
    private final StoreDeletions deletions;
    private final Rollbacks rollbacks;

    DeletionDialogs(StoreDeletions deletions, Rollbacks rollbacks) {
        this.deletions = deletions;
        this.rollbacks = rollbacks;
    }

    void askToDelete(Name store, RowBrowser rows) {
        Map<Name, Selection> selections = rows.selections();
        StoreDeletions.Preview preview = deletions.preview(store, selections);
        String title =
                selections.isEmpty() ? "Delete everything in " + store + "?" : "Delete a selection of " + store + "?";
        Confirmation dialog = new Confirmation(title, "Delete " + Formats.count(preview.rows(), "row"), () -> {
            deletions.delete(store, selections, preview);
            Notices.success("Deleted " + Formats.count(preview.rows(), "row") + ".");
            rows.refresh();
        });
        dialog.text(
                selections.isEmpty()
                        ? "No filter is set, so all rows go, with the store's "
                                + Formats.count(preview.ownRequests(), "request")
                                + ". Delta loads will take their input again"
                                + (preview.effects().lost().isEmpty() ? "" : ", as far as it is still there")
                                + ". This cannot be undone."
                        : "The rows with " + rows.describeFilters() + " go. Delta loads will not bring them back."
                                + " The store's page lists the deletion under Deletions, where it can be undone.");
        dialog.setConfirmable(preview.rows() > 0 || preview.ownRequests() > 0);
        UndoingPreview.addTo(
                dialog, preview.effects(), "These have passed the rows on to other stores, and are rolled back.");
        dialog.destructive().open();
    }

    void askToUndo(SelectiveDeletion deletion, Runnable afterwards) {
        UndoPreview preview = rollbacks.previewUndo(deletion.store(), deletion.id());
        int others = preview.cascade().steps().size();
        Confirmation dialog =
                new Confirmation("Undo this deletion?", others == 0 ? "Undo" : "Undo and roll back " + others, () -> {
                    rollbacks.undoDeletion(deletion.store(), deletion.id(), preview);
                    Notices.success("The deleted rows are back in " + deletion.store() + ".");
                    afterwards.run();
                });
        dialog.text(deletion.store() + " gets back the " + Formats.count(deletion.rows(), "row") + " deleted at "
                + Formats.time(deletion.deletedAt())
                + (deletion.selection().isEmpty() ? "." : ", selected by " + deletion.selection() + "."));
        UndoingPreview.addTo(dialog, preview, "These build on the deletion, and are rolled back with it.");
        if (others > 0) {
            dialog.destructive();
        }
        dialog.open();
    }
}
