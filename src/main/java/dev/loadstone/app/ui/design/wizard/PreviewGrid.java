package dev.loadstone.app.ui.design.wizard;

import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.app.ui.data.FieldColumns;
import dev.loadstone.model.value.Field;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The first rows of a file or table, as they would be loaded. */
final class PreviewGrid extends Grid<Integer> {
    PreviewGrid(List<Field> fields, List<Map<String, String>> rows) {
        FieldColumns.add(this, fields, rows::get);
        setItems(IntStream.range(0, rows.size()).boxed().toList());
        setSelectionMode(SelectionMode.NONE);
        setEmptyStateText("There are no rows yet.");
        setHeight("14rem");
    }
}
