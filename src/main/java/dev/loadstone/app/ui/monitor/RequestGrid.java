package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;

/** Requests, the newest first, read page by page and kept up to date. */
public class RequestGrid extends Grid<RequestSummary> {
    private static final int MOST_DOWNLOADED = 5_000;

    private final transient RequestMonitor monitor;
    private RequestFilter filter;

    public RequestGrid(RequestMonitor monitor, LiveUpdates live, RequestFilter initialFilter) {
        this.monitor = monitor;
        filter = initialFilter;
        setSelectionMode(SelectionMode.NONE);
        GridColumns.fixed(
                GridColumns.component(
                        this, "Request", request -> new Anchor(MonitorPaths.request(request.id()), "#" + request.id())),
                5.5);
        GridColumns.fixed(
                GridColumns.component(
                        this,
                        "Status",
                        request -> StatusLook.of(request.status()).badge()),
                8);
        GridColumns.text(this, "DTP", RequestSummary::dtp);

        GridColumns.time(this, "Started", RequestSummary::createdAt);
        GridColumns.number(this, "Duration", request -> Formats.duration((double) request.millis()));
        GridColumns.number(
                this, "Read", request -> Formats.count(request.totals().rows().read()));
        GridColumns.number(
                this,
                "Written",
                request -> Formats.count(request.totals().rows().written()));
        GridColumns.fixed(
                GridColumns.number(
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
