package dev.loadstone.ui.monitor;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.monitor.RequestFilter;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.ui.parts.Columns;
import dev.loadstone.ui.parts.EmptyState;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Sheet;
import java.util.List;

/** Requests, the newest first, read page by page and kept up to date. */
public class RequestGrid extends Grid<RequestSummary> {
    private static final int MOST_DOWNLOADED = 5_000;

    private final transient Monitor monitor;
    private RequestFilter filter;

    public RequestGrid(Monitor monitor, LiveUpdates live, RequestFilter initialFilter) {
        this.monitor = monitor;
        filter = initialFilter;
        setSelectionMode(SelectionMode.NONE);
        Columns.fixed(
                Columns.component(
                        this, "Request", request -> new Anchor(MonitorPaths.request(request.id()), "#" + request.id())),
                5.5);
        Columns.fixed(
                Columns.component(
                        this,
                        "Status",
                        request -> StatusLook.of(request.status()).badge()),
                8);
        Columns.text(this, "DTP", RequestSummary::dtp);

        Columns.time(this, "Started", RequestSummary::createdAt);
        Columns.number(this, "Duration", request -> Formats.duration((double) request.millis()));
        Columns.number(
                this, "Read", request -> Formats.count(request.totals().rows().read()));
        Columns.number(
                this,
                "Written",
                request -> Formats.count(request.totals().rows().written()));
        Columns.fixed(
                Columns.number(
                        this,
                        "Errors",
                        request -> Formats.count(request.totals().rows().errors())),
                5);
        setEmptyStateComponent(new EmptyState(
                VaadinIcon.TASKS,
                "No requests here",
                "Each run of a DTP is a request, and appears here as soon as it starts."));
        setItems(
                        query -> monitor.requests(filter, query.getOffset(), query.getLimit()).stream(),
                        query -> Math.toIntExact(monitor.count(filter)))
                .setIdentifierProvider(RequestSummary::id);
        addItemClickListener(click ->
                UI.getCurrent().navigate(MonitorPaths.request(click.getItem().id())));
        addClassName("clickable");
        live.follow(this, () -> getDataProvider().refreshAll());
    }

    Sheet sheet() {
        List<RequestSummary> newest = monitor.requests(filter, 0, MOST_DOWNLOADED);
        return Sheet.of(
                        newest.size() < MOST_DOWNLOADED ? "Requests" : "Newest " + MOST_DOWNLOADED + " requests",
                        newest)
                .column("Request", RequestSummary::id)
                .column("Status", request -> StatusLook.of(request.status()).word())
                .column("DTP", RequestSummary::dtp)
                .column("Started", RequestSummary::createdAt)
                .column("Duration (ms)", RequestSummary::millis)
                .column("Read", request -> request.totals().rows().read())
                .column("Written", request -> request.totals().rows().written())
                .column("Errors", request -> request.totals().rows().errors())
                .build();
    }

    void setFilter(RequestFilter narrowed) {
        filter = narrowed;
        getDataProvider().refreshAll();
    }
}
