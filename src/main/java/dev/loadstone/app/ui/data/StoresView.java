package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.DefinitionFilter;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestStatus;
import jakarta.annotation.security.RolesAllowed;
import java.util.Objects;
import java.util.stream.Collectors;

@Route(value = "stores", layout = MainLayout.class)
@PageTitle("Stores · Loadstone")
@RolesAllowed("SUPPORT")
@NavigationEntry(section = NavigationEntry.Section.MONITOR, label = "Stores", icon = VaadinIcon.DATABASE, order = 40)
public class StoresView extends Screen {
    public StoresView(ModelService models, RequestMonitor monitor) {
        Model model = models.model();
        Grid<StoreDefinition> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        GridColumns.component(grid, "Store", store -> Caption.of(store, MonitorPaths.store(store.name())))
                .setFlexGrow(3);
        GridColumns.fixed(GridColumns.text(grid, "Type", store -> Formats.word(store.type())), 9);
        GridColumns.text(
                        grid,
                        "Key",
                        store -> store.key().stream().map(Name::toString).collect(Collectors.joining(", ")))
                .setFlexGrow(3);
        GridColumns.number(
                grid,
                "Fields",
                store -> Formats.count(model.readableFields(store).size()));
        GridColumns.fixed(GridColumns.component(grid, "Last green load", store -> lastGreen(monitor, store)), 11);
        EmptyState none = new EmptyState(
                VaadinIcon.DATABASE,
                "No stores yet",
                "A store holds the rows that loads write.",
                new Anchor("flow", "Open the data flow"));
        add(new PageHeader("Stores", "Browse what has been loaded")
                .actions(new DefinitionFilter(grid, model.all(StoreDefinition.class), none)));
        add(Layouts.fill(grid));
    }

    private static Component lastGreen(RequestMonitor monitor, StoreDefinition store) {
        return monitor.requests(new RequestFilter(null, store.name(), RequestStatus.GREEN), 0, 1).stream()
                .<Component>map(request -> new Anchor(
                        MonitorPaths.request(request.id()), Formats.time(Objects.requireNonNull(request.endedAt()))))
                .findFirst()
                .orElse(Layouts.muted(store.type() == StoreType.UNION ? Formats.NONE : "Never"));
    }
}
