package dev.loadstone.ui.monitor;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.load.LostInput;
import dev.loadstone.load.Undoing;
import dev.loadstone.model.Conflict;
import dev.loadstone.ui.parts.Callout;
import dev.loadstone.ui.parts.Columns;
import dev.loadstone.ui.parts.Confirmation;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Tone;

/** Lists what a rollback or a deletion takes with it. */
public final class UndoingPreview {
    private static final int MOST_WITHOUT_SCROLLING = 8;

    private UndoingPreview() {}

    public static void addTo(Confirmation dialog, Undoing undoing, String warning) {
        if (undoing.isEmpty()) {
            return;
        }
        Grid<Undoing.Entry> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        Columns.text(
                grid,
                "Request",
                step -> step.request() == null
                        ? "A deletion of rows"
                        : "#" + step.request().id() + " " + step.request().dtp());
        Columns.text(grid, "Store", step -> step.publication().store());
        Columns.number(
                grid,
                "Rows",
                step -> Formats.count(
                        step.request() == null
                                ? step.publication().changes().deleted()
                                : step.request().totals().rows().written()));
        grid.setItems(undoing.steps());
        grid.setAllRowsVisible(undoing.steps().size() <= MOST_WITHOUT_SCROLLING);
        dialog.setWidth("42rem");
        dialog.content(new Callout(Tone.CAUTION, warning), grid);
    }

    /** The dialog can be confirmed only once the loss is ticked. */
    public static void addTo(Confirmation dialog, LostInput lost) {
        if (lost.isEmpty()) {
            return;
        }
        Checkbox accepted =
                new Checkbox("Lose these rows for good", ticked -> dialog.setConfirmable(ticked.getValue()));
        dialog.content(new Callout(Tone.NEGATIVE, lost.sentence()), accepted);
        dialog.setConfirmable(false);
    }

    /** The user has agreed to what was shown, and to nothing that has come since. */
    public static void requireUnchanged(Undoing shown, Undoing now) {
        if (!shown.equals(now)) {
            throw new Conflict("Other loads have run since this preview was made. Close it and look again.");
        }
    }
}
