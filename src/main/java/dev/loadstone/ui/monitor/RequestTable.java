package dev.loadstone.ui.monitor;

import dev.loadstone.ui.parts.Columns;
import dev.loadstone.ui.parts.Formats;
import com.vaadin.flow.component.grid.Grid;
import java.util.List;
import dev.loadstone.monitor.RequestSummary;

/** A short, fixed list of requests, for the preview of what an action takes with it. */
public class RequestTable extends Grid<RequestSummary> {
    private static final int MOST_WITHOUT_SCROLLING = 8;

    public RequestTable(List<RequestSummary> requests) {
        setSelectionMode(SelectionMode.NONE);
        Columns.fixed(Columns.text(this, "Request", request -> "#" + request.id()), 5.5);
        Columns.text(this, "DTP", RequestSummary::dtp);
        Columns.text(this, "Target", RequestSummary::target);
        Columns.number(this, "Written", request -> Formats.count(request.totals().rows().written()));
        setItems(requests);
        setAllRowsVisible(requests.size() <= MOST_WITHOUT_SCROLLING);
    }
}
