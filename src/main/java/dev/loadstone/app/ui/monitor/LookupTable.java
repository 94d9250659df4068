package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableCell;
import com.vaadin.flow.component.html.NativeTableRow;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.service.request.PackageSummary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What each lookup and each SELECT of a request cost, and how it was read. */
final class LookupTable extends Panel {
    private final NativeTable table = new NativeTable();
    private final Map<String, Line> lines = new HashMap<>();

    LookupTable() {
        super(
                "Lookups and SELECTs",
                "A hit is a read that was answered from memory. Found is the share of reads that matched a row.");
        NativeTableRow header = table.getHead().addRow();
        Stream.of("Name", "Strategy", "Hit rate by package", "Hit rate", "Found", "Reads", "Queries", "Time")
                .forEach(title -> header.addHeaderCell().setText(title));
        table.addClassName("lookup-table");
        add(table);
    }

    void show(List<ReadFigures> totals, List<PackageSummary> packages) {
        setVisible(!totals.isEmpty());
        Set<String> names = totals.stream().map(ReadFigures::name).collect(Collectors.toSet());
        if (!names.containsAll(lines.keySet())) {
            // A resume has started over.
            lines.clear();
            table.getBody().removeAllRows();
        }
        for (ReadFigures figures : totals) {
            lines.computeIfAbsent(
                            figures.name(), name -> new Line(table.getBody().addRow(), figures))
                    .show(figures, packages);
        }
    }

    private static final class Line {
        private final Span strategy = new Span();
        private final Span reason = Layouts.muted("");
        private final HitRateChart chart = new HitRateChart();
        private final List<NativeTableCell> numbers;

        Line(NativeTableRow row, ReadFigures figures) {
            row.addDataCell().add(new Caption(figures.name(), figures.store()));
            row.addDataCell().add(strategy, reason);
            row.addDataCell().add(chart);
            numbers = Stream.generate(row::addDataCell).limit(5).toList();
        }

        void show(ReadFigures figures, List<PackageSummary> packages) {
            strategy.setText(figures.strategy());
            reason.setText(figures.reason());
            chart.show(figures.name(), packages);
            List<String> texts = List.of(
                    Formats.percent(figures.hits(), figures.reads()),
                    Formats.percent(figures.found(), figures.reads()),
                    Formats.count(figures.reads()),
                    Formats.count(figures.queries()),
                    Formats.duration(figures.nanos() / 1e6));
            for (int column = 0; column < texts.size(); column++) {
                numbers.get(column).setText(texts.get(column));
            }
        }
    }
}
