package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import com.vaadin.flow.dom.Style;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.load.errors.StackEvent;
import dev.loadstone.service.load.errors.StackHistory;
import java.util.stream.Collectors;

/** All that has happened to the rows of a DTP's error stack, the newest first, each with the row's values. */
final class StackHistoryPanel extends Div {
    private final Grid<StackEvent> grid = new Grid<>();
    private final SearchField search = new SearchField("Search the history", this::refresh);
    private final Checkbox onlyEdits = new Checkbox("Only corrections and discards", ticked -> refresh());

    StackHistoryPanel(Name dtp, ErrorStack stack) {
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        GridColumns.time(grid, "When", StackEvent::at);
        GridColumns.fixed(GridColumns.text(grid, "Who", StackEvent::user), 8);
        GridColumns.text(grid, "What", event -> event.change().describe())
                .setTooltipGenerator(event -> event.change().describe());
        GridColumns.component(
                grid,
                "Row",
                event -> new Caption(
                        String.join(", ", event.entry().row().values()),
                        event.entry().title()));
        grid.setItemDetailsRenderer(new ComponentRenderer<>(event -> details(event.entry())));
        grid.setItems(query -> stack
                .history(
                        dtp,
                        new StackHistory.Filter(search.getValue(), onlyEdits.getValue()),
                        query.getOffset(),
                        query.getLimit())
                .stream());
        grid.addClassName("clickable");
        refresh();
        addClassNames("stack", "fill");
        add(Layouts.row(search, onlyEdits), Layouts.fill(grid));
    }

    static void openInDialog(Name dtp, ErrorStack stack) {
        StackHistoryPanel history = new StackHistoryPanel(dtp, stack);
        history.setHeightFull();
        Dialog dialog = new Dialog("History of the error stack");
        dialog.setWidth("70rem");
        dialog.setHeight("75vh");
        dialog.add(history);
        dialog.getFooter().add(Buttons.plain("Close", dialog::close));
        dialog.open();
    }

    private static Div details(ErrorEntry entry) {
        String values = entry.row().entrySet().stream()
                .map(field -> field.getKey() + ": '" + field.getValue() + "'")
                .collect(Collectors.joining(" · "));
        Div details = Layouts.stack(new Span(entry.message()), Layouts.code(values));
        details.getStyle().setWhiteSpace(Style.WhiteSpace.NORMAL);
        return details;
    }

    private void refresh() {
        grid.setEmptyStateText(
                search.isEmpty() && !onlyEdits.getValue()
                        ? "No row of this stack has been corrected, discarded, loaded or removed."
                        : "Nothing matches.");
        grid.getDataProvider().refreshAll();
    }
}
