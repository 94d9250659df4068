package dev.loadstone.app.ui.design.wizard;

import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.app.ui.data.FieldColumns;
import dev.loadstone.data.source.SourcePreview;
import java.util.stream.IntStream;

/** The first rows of a file or table, as they would be loaded. */
final class PreviewGrid extends Grid<Integer> {
    PreviewGrid(SourcePreview preview) {
        FieldColumns.add(this, preview.fields(), preview.rows()::get);
        setItems(IntStream.range(0, preview.rows().size()).boxed().toList());
        setSelectionMode(SelectionMode.NONE);
        setEmptyStateText("There are no rows yet.");
        setHeight("14rem");
    }
}
