package dev.loadstone.ui.support;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.Step;
import dev.loadstone.lookup.ReadFigures;
import dev.loadstone.ui.parts.Caption;
import dev.loadstone.ui.parts.Columns;
import dev.loadstone.ui.parts.Figure;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Layouts;
import java.util.stream.Stream;

/** Where a simulated package's time went, and what its lookups and SELECTs did. */
final class FiguresPanel extends Div {
    FiguresPanel(Figures figures) {
        Grid<ReadFigures> lookups = Looks.compact(new Grid<>());
        Columns.component(lookups, "Lookup or SELECT", read -> new Caption(read.name(), read.store()))
                .setWidth("8.5rem");
        Columns.fixed(Columns.text(lookups, "Strategy", ReadFigures::strategy), 5.25)
                .setTooltipGenerator(ReadFigures::reason);
        Columns.fixed(Columns.number(lookups, "Reads", read -> Formats.count(read.reads())), 4.5);
        Columns.fixed(Columns.number(lookups, "Found", read -> Formats.count(read.found())), 4.5);
        Columns.fixed(Columns.number(lookups, "Hit rate", read -> Formats.percent(read.hits(), read.reads())), 4.5);
        Columns.fixed(Columns.number(lookups, "Queries", read -> Formats.count(read.queries())), 4.5);
        Columns.fixed(Columns.number(lookups, "Time", read -> Formats.duration(read.nanos() / 1e6)), 4.5);
        lookups.setItems(figures.lookups());
        lookups.setEmptyStateText("This package read no other store.");
        addClassName("stack");
        add(
                Figure.row(Stream.of(Step.EXIT, Step.START, Step.LOOKUPS, Step.RULES, Step.END)
                        .map(step -> new Figure(
                                Looks.title(step),
                                Formats.duration(figures.millis().of(step))))
                        .toArray(Figure[]::new)),
                Layouts.muted("Times include the copying of the rows for this screen, and any pause in the debugger."),
                Layouts.fill(lookups));
    }
}
