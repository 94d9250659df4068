package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.monitor.RequestsView;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.XlsxDownload;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.dashboard.RequestComparison;
import dev.loadstone.service.dashboard.RequestComparisons;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import jakarta.annotation.security.RolesAllowed;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The address names the requests as {@code a} and {@code b}. Without {@code a}, it is a usual one before {@code b}. */
@Route(value = "compare", layout = MainLayout.class)
@PageTitle("Compare requests · Loadstone")
@RolesAllowed("VIEWER")
public class CompareView extends Screen implements BeforeEnterObserver {
    private final transient RequestMonitor monitor;
    private final transient RequestComparisons comparisons;
    private final RequestPicker first;
    private final RequestPicker second;

    public CompareView(RequestMonitor monitor, RequestComparisons comparisons) {
        this.monitor = monitor;
        this.comparisons = comparisons;
        first = new RequestPicker("First request", monitor, this::putChoiceInAddress);
        second = new RequestPicker("Second request", monitor, this::putChoiceInAddress);
        scrollAsWhole();
    }

    private void putChoiceInAddress() {
        Map<String, String> parameters = new TreeMap<>();
        first.getOptionalValue().ifPresent(request -> parameters.put("a", Long.toString(request.id())));
        second.getOptionalValue().ifPresent(request -> parameters.put("b", Long.toString(request.id())));
        UI.getCurrent().navigate(CompareView.class, QueryParameters.simple(parameters));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        QueryParameters address = event.getLocation().getQueryParameters();
        Optional<RequestSummary> later =
                address.getSingleParameter("b").map(CompareView::number).map(monitor::request);
        Optional<RequestSummary> earlier = address.getSingleParameter("a")
                .map(CompareView::number)
                .or(() -> later.flatMap(request -> comparisons.baseline(request.id())))
                .map(monitor::request);
        RequestFilter offered = later.or(() -> earlier)
                .map(request -> RequestFilter.ofDtp(Name.ofId(request.dtp())))
                .orElse(RequestFilter.ALL);
        first.show(earlier.orElse(null), offered);
        second.show(later.orElse(null), offered);
        PageHeader header =
                new PageHeader("Compare", "Two requests side by side").under("Requests", RequestsView.class);
        removeAll();
        if (earlier.isEmpty() || later.isEmpty()) {
            add(
                    header.actions(first, Layouts.muted("with"), second),
                    new EmptyState(
                            VaadinIcon.SPLIT_H,
                            "Choose two requests",
                            "Pick them above, or type a request's number or a DTP's name there."));
            return;
        }
        RequestComparison comparison =
                comparisons.of(earlier.get().id(), later.get().id());
        add(
                header.actions(
                        first,
                        Layouts.muted("with"),
                        second,
                        new XlsxDownload("comparison", new ComparisonSheets(comparison)::sheets)),
                new ComparisonPage(comparison));
    }

    private static long number(String text) {
        if (!RequestPicker.isNumber(text)) {
            throw new InvalidValue(text, "is no request number");
        }
        return Long.parseLong(text);
    }
}
