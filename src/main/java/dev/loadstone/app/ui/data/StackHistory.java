package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.load.errors.StackEdit;

/** Every correction and discarding on a DTP's error stack, the newest first. */
final class StackHistory extends Dialog {
    StackHistory(Name dtp, ErrorStack stack) {
        Grid<StackEdit> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.addThemeVariants(GridVariant.LUMO_COMPACT);
        grid.setHeightFull();
        GridColumns.time(grid, "When", StackEdit::at);
        GridColumns.fixed(GridColumns.text(grid, "Who", StackEdit::user), 8);
        GridColumns.text(
                        grid,
                        "Row",
                        edit -> "Request " + edit.request() + ", package " + edit.packageNumber() + ", record "
                                + edit.record())
                .setFlexGrow(2);
        GridColumns.text(grid, "What", StackHistory::describe)
                .setFlexGrow(3)
                .setTooltipGenerator(StackHistory::describe);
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
