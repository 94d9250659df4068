package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableCell;
import com.vaadin.flow.component.html.NativeTableHeaderCell;
import com.vaadin.flow.component.html.NativeTableRow;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A table as long as its content. When it is shown new items, only the cells that differ go to the browser. */
final class ReportTable<T> extends Div {
    private static final int ROWS_AT_ONCE = 25;

    private record Column<T>(Function<T, ReportCell> cell, boolean isNumber) {}

    private record Line(NativeTableRow row, List<NativeTableCell> cells, Map<Integer, ReportCell> shown) {}

    private final NativeTable table = new NativeTable();
    private final NativeTableRow header = table.getHead().addRow();
    private final Button more = Buttons.inline("", this::showMore);
    private final List<Column<T>> columns = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private List<T> items = List.of();
    private int limit = ROWS_AT_ONCE;

    ReportTable() {
        addClassName("report-table");
        add(table, more);
    }

    /** A width of 0 shares what the other columns leave. */
    ReportTable<T> text(String title, double widthRem, Function<T, ReportCell> cell) {
        return column(new Span(title), widthRem, new Column<>(cell, false));
    }

    ReportTable<T> text(GlossaryTerm title, double widthRem, Function<T, ReportCell> cell) {
        return column(title.label(), widthRem, new Column<>(cell, false));
    }

    ReportTable<T> number(String title, double widthRem, Function<T, ReportCell> cell) {
        return column(new Span(title), widthRem, new Column<>(cell, true));
    }

    ReportTable<T> number(GlossaryTerm title, double widthRem, Function<T, ReportCell> cell) {
        return column(title.label(), widthRem, new Column<>(cell, true));
    }

    private ReportTable<T> column(Component title, double widthRem, Column<T> column) {
        NativeTableHeaderCell cell = header.addHeaderCell();
        cell.add(title);
        cell.setClassName("number", column.isNumber());
        if (widthRem > 0) {
            cell.setWidth(widthRem + "rem");
        }
        columns.add(column);
        return this;
    }

    ReportTable<T> show(List<T> newItems) {
        items = newItems;
        int rows = Math.min(limit, items.size());
        while (lines.size() > rows) {
            lines.remove(lines.size() - 1).row().removeFromParent();
        }
        while (lines.size() < rows) {
            lines.add(newLine());
        }
        for (int row = 0; row < rows; row++) {
            fill(lines.get(row), items.get(row));
        }
        more.setVisible(rows < items.size());
        more.setText("Show more (" + Formats.count(items.size() - rows) + " left)");
        return this;
    }

    private void showMore() {
        limit *= 4;
        show(items);
    }

    private Line newLine() {
        NativeTableRow row = table.getBody().addRow();
        List<NativeTableCell> cells = new ArrayList<>();
        for (Column<T> column : columns) {
            NativeTableCell cell = row.addDataCell();
            cell.setClassName("number", column.isNumber());
            cells.add(cell);
        }
        return new Line(row, cells, new HashMap<>());
    }

    private void fill(Line line, T item) {
        for (int column = 0; column < columns.size(); column++) {
            ReportCell cell = columns.get(column).cell().apply(item);
            if (!cell.equals(line.shown().put(column, cell))) {
                line.cells().get(column).removeAll();
                line.cells().get(column).add(cell.render());
            }
        }
    }
}
