package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.grid.ColumnTextAlign;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.function.ValueProvider;
import java.time.Instant;

/** Grid columns that are aligned and sized alike on all screens. */
public final class GridColumns {
    private GridColumns() {}

    /** Shares the spare width with the other text columns. */
    public static <T> Grid.Column<T> text(Grid<T> grid, String header, ValueProvider<T, ?> text) {
        return grid.addColumn(text).setHeader(header).setKey(header).setResizable(true);
    }

    /** Right-aligned, for a count, share or duration from {@link Formats}. */
    public static <T> Grid.Column<T> number(Grid<T> grid, String header, ValueProvider<T, String> text) {
        return fixed(text(grid, header, text), 6.5).setTextAlign(ColumnTextAlign.END);
    }

    public static <T> Grid.Column<T> time(Grid<T> grid, String header, ValueProvider<T, Instant> time) {
        return fixed(text(grid, header, item -> Formats.time(time.apply(item))), 10.5);
    }

    public static <T> Grid.Column<T> component(Grid<T> grid, String header, ValueProvider<T, Component> component) {
        return grid.addComponentColumn(component).setHeader(header).setKey(header);
    }

    /** The last column, with buttons and no header. */
    public static <T> Grid.Column<T> actions(Grid<T> grid, double widthRem, ValueProvider<T, Div> buttons) {
        return fixed(grid.addComponentColumn(item -> atEnd(buttons.apply(item))), widthRem)
                .setKey("actions");
    }

    public static <T> Grid.Column<T> fixed(Grid.Column<T> column, double widthRem) {
        return column.setWidth(widthRem + "rem").setFlexGrow(0).setResizable(false);
    }

    private static Div atEnd(Div row) {
        row.getStyle().set("justify-content", "flex-end");
        return row;
    }

    public static <T> Grid<T> compact(Grid<T> grid) {
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.addThemeVariants(GridVariant.LUMO_COMPACT);
        return grid;
    }
}
