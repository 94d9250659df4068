package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.service.load.errors.StackEffect;
import dev.loadstone.service.load.undo.LostInput;
import dev.loadstone.service.load.undo.UndoPlan;
import dev.loadstone.service.load.undo.UndoPreview;
import java.util.List;
import java.util.stream.Collectors;

/** Lists what a rollback or a deletion takes with it. */
public final class UndoingPreview {
    private static final int MOST_WITHOUT_SCROLLING = 4;

    private UndoingPreview() {}

    /** The warning stands above the requests that are rolled back too, if there are any. */
    public static void addTo(Confirmation dialog, UndoPreview preview, String warning) {
        addCascade(dialog, preview.cascade(), warning);
        addStack(dialog, preview.stack());
        addLoss(dialog, preview.lost());
    }

    private static void addCascade(Confirmation dialog, UndoPlan undoing, String warning) {
        if (undoing.isEmpty()) {
            return;
        }
        Grid<UndoPlan.Entry> grid = listOf(dialog, undoing.steps());
        GridColumns.text(
                grid,
                "Request",
                step -> step.request() == null
                        ? "A deletion; its rows come back"
                        : "#" + step.request().id() + " " + step.request().dtp());
        GridColumns.text(grid, "Store", step -> step.publication().store());
        GridColumns.number(
                grid,
                "Rows",
                step -> Formats.count(
                        step.request() == null
                                ? step.publication().changes().deleted()
                                : step.request().totals().rows().written()));
        dialog.content(new Callout(Tone.CAUTION, warning), grid);
    }

    private static void addStack(Confirmation dialog, StackEffect effect) {
        String text = effect.describe();
        if (!text.isEmpty()) {
            dialog.content(new Callout(effect.voidsEdits() ? Tone.CAUTION : Tone.NEUTRAL, text));
        }
        if (effect.rows().isEmpty()) {
            return;
        }
        Grid<StackEffect.AffectedRow> grid = listOf(dialog, effect.rows());
        GridColumns.component(
                grid,
                "Row of the error stack",
                row -> new Caption(
                        String.join(", ", row.entry().row().values()),
                        row.dtp() + " · " + row.entry().origin()));
        GridColumns.component(grid, "State", row -> new Caption(state(row), edits(row)));
        dialog.content(grid);
        if (effect.rows().size() == StackEffect.MOST_LISTED) {
            dialog.content(Layouts.muted("The list ends after " + StackEffect.MOST_LISTED + " rows."));
        }
    }

    private static String state(StackEffect.AffectedRow row) {
        if (row.discarded()) {
            return "Discarded";
        }
        if (row.corrections().isEmpty()) {
            return row.entry().message();
        }
        return row.waiting() ? "Corrected, waiting" : "Corrected, no longer waiting";
    }

    private static String edits(StackEffect.AffectedRow row) {
        return row.corrections().stream()
                .map(correction -> correction.describe() + " by " + correction.user())
                .collect(Collectors.joining("; "));
    }

    /** The dialog can be confirmed only once the loss is ticked. */
    private static void addLoss(Confirmation dialog, LostInput lost) {
        if (lost.isEmpty()) {
            return;
        }
        Checkbox accepted =
                new Checkbox("Lose these rows for good", ticked -> dialog.setConfirmable(ticked.getValue()));
        dialog.content(new Callout(Tone.NEGATIVE, lost.sentence()), accepted);
        dialog.setConfirmable(false);
    }

    private static <T> Grid<T> listOf(Confirmation dialog, List<T> items) {
        Grid<T> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.setItems(items);
        grid.setAllRowsVisible(items.size() <= MOST_WITHOUT_SCROLLING);
        grid.setHeight(grid.isAllRowsVisible() ? null : "14rem");
        dialog.setWidth("48rem");
        return grid;
    }
}
