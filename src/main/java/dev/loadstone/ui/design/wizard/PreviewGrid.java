package dev.loadstone.ui.design.wizard;

import com.vaadin.flow.component.grid.ColumnTextAlign;
import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.model.Field;
import dev.loadstone.source.SourcePreview;
import java.util.stream.IntStream;

/** The first rows of a file or table, as they would be loaded. */
final class PreviewGrid extends Grid<Integer> {
    PreviewGrid(SourcePreview preview) {
        for (Field field : preview.fields()) {
            addColumn(row -> preview.rows().get(row).getOrDefault(field.name().id(), ""))
                    .setHeader(field.name().toString())
                    .setKey(field.name().id())
                    .setAutoWidth(true)
                    .setTextAlign(field.type().isNumber() ? ColumnTextAlign.END : ColumnTextAlign.START);
        }
        setItems(IntStream.range(0, preview.rows().size()).boxed().toList());
        setSelectionMode(SelectionMode.NONE);
        setEmptyStateText("There are no rows yet.");
        setHeight("14rem");
    }
}
