package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.service.load.errors.ErrorCause;
import java.util.List;
import java.util.Optional;

/** The causes of an error stack. Choosing one narrows the rows to it. */
final class CauseGrid extends Grid<ErrorCause> {
    private static final int MOST_WITHOUT_SCROLLING = 5;

    CauseGrid() {
        addThemeVariants(GridVariant.LUMO_COMPACT);
        GridColumns.fixed(GridColumns.number(this, "Rows", cause -> Formats.count(cause.rows())), 5);
        GridColumns.fixed(GridColumns.number(this, "Corrected", cause -> Formats.count(cause.corrected())), 6.5);
        GridColumns.text(this, "Where", cause -> cause.where() + (cause.line() > 1 ? ", line " + cause.line() : ""));
        GridColumns.text(this, "Cause", ErrorCause::text)
                .setHeader("Cause (choose one to see only its rows)")
                .setFlexGrow(5)
                .setTooltipGenerator(ErrorCause::text);
        getStyle().setFlexShrink("0");
    }

    void show(List<ErrorCause> causes) {
        Optional<ErrorCause> chosen = asSingleSelect().getOptionalValue();
        setItems(causes);
        // Whoever works a cause off stays with it for as long as it has rows.
        chosen.flatMap(before -> causes.stream().filter(before::isSameAs).findFirst())
                .ifPresent(this::select);
        setVisible(!causes.isEmpty());
        setAllRowsVisible(causes.size() <= MOST_WITHOUT_SCROLLING);
        setHeight(isAllRowsVisible() ? null : "12rem");
    }
}
