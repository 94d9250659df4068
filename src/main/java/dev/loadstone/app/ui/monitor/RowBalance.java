package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Figure;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.engine.figures.Removals;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.request.TargetChanges;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where every row went, as the sum that must add up. */
final class RowBalance extends Div {
    private @Nullable List<Object> shown;

    RowBalance() {
        addClassName("balance");
    }

    void show(RequestSummary request) {
        RowCounts rows = request.totals().rows();
        Removals removed = request.totals().removed();
        List<Object> state = List.of(rows, removed, request.status());
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        removeAll();
        term("", "Read", rows.read(), parts(Map.entry("more left out by the DTP's filter", removed.filter())));
        term(
                "−",
                "Filtered",
                rows.filtered(),
                parts(
                        Map.entry("by the exit", removed.exit()),
                        Map.entry("by the start routine", removed.start()),
                        Map.entry("by rules and lookups", removed.rules()),
                        Map.entry("by the end routine", removed.end()),
                        Map.entry("not for the target", removed.target())));
        boolean stacked = rows.errors() > 0 && request.publication() != null && CurrentUser.has(Role.SUPPORT);
        term(
                        "−",
                        "Errors",
                        rows.errors(),
                        stacked
                                ? List.of(new Anchor(
                                        MonitorPaths.errors(Name.ofId(request.dtp())), "Open the error stack"))
                                : List.of())
                .setClassName("has-errors", rows.errors() > 0);
        term("−", "Merged", rows.merged(), List.of());
        term("+", "Generated", rows.generated(), List.of());
        term("=", "Written", rows.written(), outcome(request));
    }

    private static List<Component> outcome(RequestSummary request) {
        TargetChanges changes = request.changes();
        if (request.status() != RequestStatus.GREEN || changes == null) {
            return request.status().hasEnded() ? List.of(new Span("None is in the store")) : List.of();
        }
        return parts(
                Map.entry("inserted", changes.inserted()),
                Map.entry("updated", changes.updated()),
                Map.entry("deleted", changes.deleted()),
                Map.entry("unchanged", changes.unchanged()));
    }

    @SafeVarargs
    private static List<Component> parts(Map.Entry<String, Long>... counts) {
        return Stream.of(counts)
                .filter(count -> count.getValue() > 0)
                .<Component>map(count -> new Span(Formats.count(count.getValue()) + " " + count.getKey()))
                .toList();
    }

    private Figure term(String operator, String label, long count, List<Component> details) {
        Figure figure = new Figure(label, Formats.count(count));
        figure.getElement().setAttribute("data-operator", operator);
        figure.setClassName("zero", count == 0);
        details.forEach(detail -> detail.addClassName("muted"));
        figure.add(details);
        add(figure);
        return figure;
    }
}
