package dev.loadstone.ui.data;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import dev.loadstone.load.errors.ErrorStack;
import dev.loadstone.load.errors.StackEdit;
import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.Name;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.Columns;

/** Every correction and discarding on a DTP's error stack, the newest first. */
final class StackHistory extends Dialog {
    StackHistory(Name dtp, ErrorStack stack) {
        Grid<StackEdit> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.addThemeVariants(GridVariant.LUMO_COMPACT);
        grid.setHeightFull();
        Columns.time(grid, "When", StackEdit::at);
        Columns.fixed(Columns.text(grid, "Who", StackEdit::user), 8);
        Columns.text(
                        grid,
                        "Row",
                        edit -> "Request " + edit.request() + ", package " + edit.packageNumber() + ", record "
                                + edit.record())
                .setFlexGrow(2);
        Columns.text(grid, "What", StackHistory::describe).setFlexGrow(3).setTooltipGenerator(StackHistory::describe);
        grid.setItems(query -> stack.edits(dtp, query.getOffset(), query.getLimit()).stream());
        grid.setEmptyStateText("Nobody has corrected or discarded a row of this stack.");
        setHeaderTitle("Edits of the error stack");
        setWidth("62rem");
        setHeight("70vh");
        add(grid);
        getFooter().add(Buttons.plain("Close", this::close));
    }

    private static String describe(StackEdit edit) {
        return edit.field().isEmpty()
                ? "Discarded"
                : edit.field() + " from " + InvalidValue.quote(edit.oldText()) + " to "
                        + InvalidValue.quote(edit.newText());
    }
}
