package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Figure;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.lookup.ReadFigures;
import java.util.stream.Stream;

/** Where a simulated package's time went, and what its lookups and SELECTs did. */
final class FiguresPanel extends Div {
    FiguresPanel(Figures figures) {
        Grid<ReadFigures> lookups = GridColumns.compact(new Grid<>());
        GridColumns.component(lookups, "Lookup or SELECT", read -> new Caption(read.name(), read.store()))
                .setWidth("8.5rem");
        GridColumns.fixed(GridColumns.text(lookups, "Strategy", ReadFigures::strategy), 5.25)
                .setTooltipGenerator(ReadFigures::reason);
        GridColumns.fixed(GridColumns.number(lookups, "Reads", read -> Formats.count(read.reads())), 4.5);
        GridColumns.fixed(GridColumns.number(lookups, "Found", read -> Formats.count(read.found())), 4.5);
        GridColumns.fixed(
                GridColumns.number(lookups, "Hit rate", read -> Formats.percent(read.hits(), read.reads())), 4.5);
        GridColumns.fixed(GridColumns.number(lookups, "Queries", read -> Formats.count(read.queries())), 4.5);
        GridColumns.fixed(GridColumns.number(lookups, "Time", read -> Formats.duration(read.nanos() / 1e6)), 4.5);
        lookups.setItems(figures.lookups());
        lookups.setEmptyStateText("This package read no other store.");
        addClassName("stack");
        add(
                Figure.row(Stream.of(
                                PackageStep.EXIT,
                                PackageStep.START,
                                PackageStep.LOOKUPS,
                                PackageStep.RULES,
                                PackageStep.END)
                        .map(step -> new Figure(
                                SupportLabels.title(step),
                                Formats.duration(figures.millis().of(step))))
                        .toArray(Figure[]::new)),
                Layouts.muted("Times include the copying of the rows for this screen, and any pause in the debugger."),
                Layouts.fill(lookups));
    }
}
