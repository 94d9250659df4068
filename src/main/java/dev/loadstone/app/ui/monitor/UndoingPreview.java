package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.service.load.undo.LostInput;
import dev.loadstone.service.load.undo.UndoPlan;

/** Lists what a rollback or a deletion takes with it. */
public final class UndoingPreview {
    private static final int MOST_WITHOUT_SCROLLING = 8;

    private UndoingPreview() {}

    public static void addTo(Confirmation dialog, UndoPlan undoing, String warning) {
        if (undoing.isEmpty()) {
            return;
        }
        Grid<UndoPlan.Entry> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        GridColumns.text(
                grid,
                "Request",
                step -> step.request() == null
                        ? "A deletion of rows"
                        : "#" + step.request().id() + " " + step.request().dtp());
        GridColumns.text(grid, "Store", step -> step.publication().store());
        GridColumns.number(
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
    public static void requireUnchanged(UndoPlan shown, UndoPlan now) {
        if (!shown.equals(now)) {
            throw new Conflict("Other loads have run since this preview was made. Close it and look again.");
        }
    }
}
