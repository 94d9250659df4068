package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableRow;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.monitor.MessagePlaces;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.simulation.trace.Trace;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** One source row's way through a request, and the origin of each value that it gave. */
final class RowTracePanel extends Panel {
    private final transient Model model;
    private final Name dtp;

    RowTracePanel(Trace.RowTrace row, RequestSummary request, Model model) {
        super("Package " + Formats.count(row.packageNumber()) + ", record " + Formats.count(row.record()), "");
        this.model = model;
        addClassName("row-trace");
        dtp = Name.ofId(request.dtp());
        Trace.Rerun now = row.now();
        if (now != null) {
            actions(new Anchor(
                    SupportPaths.simulateRecord(dtp, request.id(), row.packageNumber(), row.record()),
                    "Simulate its package"));
        }
        actions(SupportLabels.badge(row.past().outcome()));
        add(values(row.source()), new H3("What happened"));
        row.past().facts().forEach(fact -> add(new Div(fact)));
        row.past().stored().forEach(stored -> add(values(stored)));
        if (now != null) {
            if (!row.isRepeated()) {
                add(Layouts.row(new H3("What would happen now"), SupportLabels.badge(now.outcome())));
                add(Layouts.muted(String.join(" ", now.doubts())));
            }
            add(steps(now.events()));
            now.results().forEach(result -> add(origins(result)));
        }
    }

    private NativeTable steps(List<Trace.Event> events) {
        NativeTable table = table("Step", "Where", "Effect");
        for (Trace.Event event : events) {
            addRow(
                    table,
                    new Span(SupportLabels.title(event.step())),
                    link(event.where(), event.line()),
                    new Span(event.text()));
        }
        return table;
    }

    private NativeTable origins(Trace.Result result) {
        NativeTable table = table("Target field", "Where", "Value", "Stored now", "Rule and lookup row");
        Map<String, String> stored = Objects.requireNonNullElse(result.stored(), Map.of());
        for (Trace.FieldOrigin origin : result.fields()) {
            Div rule = new Div(new Span(origin.rule()));
            origin.lookupRows()
                    .forEach((lookup, row) ->
                            rule.add(row.isEmpty() ? new Div(Layouts.muted(lookup + " found no row")) : values(row)));
            origin.selects().forEach(select -> rule.add(found(select)));
            addRow(
                    table,
                    new Span(origin.field()),
                    link(origin.where(), origin.line()),
                    Layouts.code(origin.value()),
                    Layouts.code(stored.getOrDefault(origin.field(), Formats.NONE)),
                    rule);
        }
        return table;
    }

    private Div found(Trace.Select select) {
        String result = select.count() == 0 ? "no row" : Formats.count(select.count(), "row");
        Div found = new Div(new Div(
                Layouts.muted("SELECT from " + String.join(", ", select.stores()) + " at "),
                link(select.where(), select.line()),
                Layouts.muted(" gave " + result
                        + (select.count() > select.rows().size() ? ", of which the first are:" : ""))));
        select.rows().forEach(row -> found.add(values(row)));
        return found;
    }

    static Div values(Map<String, String> row) {
        Div values = Layouts.row();
        values.addClassName("values");
        row.forEach((field, text) ->
                values.add(new Span(Layouts.muted(field + " "), Layouts.code(text.isEmpty() ? "''" : text))));
        return values;
    }

    private Component link(Place where, int line) {
        String place = MessagePlaces.of(model, dtp).name(where, line);
        return DesignPaths.ofPlace(model, dtp, where, line)
                .<Component>map(path -> new Anchor(path, place))
                .orElse(new Span(place));
    }

    private static NativeTable table(String... headers) {
        NativeTable table = new NativeTable();
        table.addClassName("trace-table");
        NativeTableRow row = table.getHead().addRow();
        Stream.of(headers).forEach(header -> row.addHeaderCell().setText(header));
        return table;
    }

    private static void addRow(NativeTable table, Component... cells) {
        NativeTableRow row = table.getBody().addRow();
        Stream.of(cells).forEach(cell -> row.addDataCell().add(cell));
    }
}
