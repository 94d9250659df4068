package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.XlsxDownload;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestStatus;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

@Route(value = "requests", layout = MainLayout.class)
@PageTitle("Requests · Loadstone")
@RolesAllowed("VIEWER")
@NavigationEntry(
        section = NavigationEntry.Section.MONITOR,
        label = "Requests",
        icon = VaadinIcon.TASKS,
        order = 20,
        alsoAt = "compare")
public class RequestsView extends Screen implements BeforeEnterObserver {
    private final ComboBox<Name> dtp = new ComboBox<>();
    private final ComboBox<RequestStatus> status = new ComboBox<>("", RequestStatus.values());
    private final RequestGrid grid;

    public RequestsView(RequestMonitor monitor, LiveUpdates live) {
        grid = new RequestGrid(monitor, live, RequestFilter.ALL);
        dtp.setItems(monitor.dtps());
        dtp.setWidth("16rem");
        dtp.setPlaceholder("Any DTP");
        dtp.setAriaLabel("DTP");
        dtp.setClearButtonVisible(true);
        status.setPlaceholder("Any status");
        status.setAriaLabel("Status");
        status.setClearButtonVisible(true);
        status.setItemLabelGenerator(choice -> StatusLook.of(choice).word());
        Stream.<HasValue<?, ?>>of(dtp, status)
                .forEach(field -> field.addValueChangeListener(change -> {
                    if (change.isFromClient()) {
                        putFilterInAddress();
                    }
                }));
        add(
                new PageHeader("Requests", "Every run of a DTP, the newest first")
                        .actions(dtp, status, new XlsxDownload("requests", () -> List.of(grid.sheet()))),
                Layouts.fill(grid));
    }

    private void putFilterInAddress() {
        Map<String, String> parameters = new TreeMap<>();
        dtp.getOptionalValue().ifPresent(name -> parameters.put("dtp", name.toString()));
        status.getOptionalValue().ifPresent(choice -> parameters.put("status", Words.of(choice)));
        UI.getCurrent().navigate(RequestsView.class, QueryParameters.simple(parameters));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        QueryParameters parameters = event.getLocation().getQueryParameters();
        Name name = parameters.getSingleParameter("dtp").map(Name::ofPath).orElse(null);
        RequestStatus wanted = parameters
                .getSingleParameter("status")
                .map(word -> Words.parse(RequestStatus.class, word))
                .orElse(null);
        dtp.setValue(name);
        status.setValue(wanted);
        grid.setFilter(new RequestFilter(name, null, wanted));
    }
}
