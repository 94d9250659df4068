package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.undo.SelectiveDeletion;
import dev.loadstone.service.load.undo.StoreDeletions;
import java.util.Objects;

/** A store's selective deletions, the newest first. */
final class DeletionGrid extends Grid<SelectiveDeletion> {
    DeletionGrid(Name store, StoreDeletions deletions, DeletionDialogs dialogs) {
        setSelectionMode(SelectionMode.NONE);
        GridColumns.time(this, "Deleted", SelectiveDeletion::deletedAt);
        GridColumns.fixed(GridColumns.text(this, "By", deletion -> orUnknown(deletion.deletedBy())), 8);
        GridColumns.text(this, "Selection", deletion -> orUnknown(deletion.selection()))
                .setTooltipGenerator(SelectiveDeletion::selection);
        GridColumns.number(this, "Rows", deletion -> Formats.count(deletion.rows()));
        GridColumns.fixed(GridColumns.component(this, "State", DeletionGrid::state), 19);
        GridColumns.actions(
                this,
                6,
                deletion -> deletion.state() == SelectiveDeletion.State.IN_EFFECT
                        ? Layouts.row(Buttons.small("Undo", () -> dialogs.askToUndo(deletion, this::refresh)))
                        : Layouts.row());
        setItems(query -> deletions.list(store, query.getOffset(), query.getLimit()).stream());
        setEmptyStateComponent(new EmptyState(
                VaadinIcon.ERASER,
                "No selection has been deleted",
                "Filter the rows and choose Delete these rows. Such a deletion is listed here, and can be undone."));
    }

    void refresh() {
        getDataProvider().refreshAll();
    }

    private static String orUnknown(String text) {
        return text.isEmpty() ? "Not recorded" : text;
    }

    private static Caption state(SelectiveDeletion deletion) {
        return switch (deletion.state()) {
            case IN_EFFECT -> new Caption("In effect", "");
            case UNDONE ->
                new Caption(
                        "Undone",
                        "by " + deletion.undoneBy() + " at "
                                + Formats.time(Objects.requireNonNull(deletion.undoneAt())));
            case EXPIRED -> new Caption("Final", "Retention has removed the deleted rows");
            case STORE_EMPTIED -> new Caption("Final", "The whole content has been deleted since");
        };
    }
}
