package dev.loadstone.ui.monitor;

import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.loadstone.model.Name;
import dev.loadstone.model.Words;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.monitor.RequestFilter;
import dev.loadstone.monitor.Status;
import dev.loadstone.ui.MainLayout;
import dev.loadstone.ui.NavigationEntry;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.PageHeader;
import dev.loadstone.ui.parts.Screen;
import dev.loadstone.ui.parts.XlsxDownload;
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
    private final ComboBox<Status> status = new ComboBox<>("", Status.values());
    private final RequestGrid grid;

    public RequestsView(Monitor monitor, LiveUpdates live) {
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
        Name name = parameters.getSingleParameter("dtp").map(Name::of).orElse(null);
        Status wanted = parameters
                .getSingleParameter("status")
                .map(word -> Words.parse(Status.class, word))
                .orElse(null);
        dtp.setValue(name);
        status.setValue(wanted);
        grid.setFilter(new RequestFilter(name, null, wanted));
    }
}
