package dev.loadstone.ui.data;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.catalog.ModelService;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.StoreType;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.monitor.RequestFilter;
import dev.loadstone.monitor.Status;
import dev.loadstone.ui.MainLayout;
import dev.loadstone.ui.NavigationEntry;
import dev.loadstone.ui.monitor.MonitorPaths;
import dev.loadstone.ui.parts.Caption;
import dev.loadstone.ui.parts.Columns;
import dev.loadstone.ui.parts.DefinitionFilter;
import dev.loadstone.ui.parts.EmptyState;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.PageHeader;
import dev.loadstone.ui.parts.Screen;
import jakarta.annotation.security.RolesAllowed;
import java.util.Objects;
import java.util.stream.Collectors;

@Route(value = "stores", layout = MainLayout.class)
@PageTitle("Stores · Loadstone")
@RolesAllowed("SUPPORT")
@NavigationEntry(section = NavigationEntry.Section.MONITOR, label = "Stores", icon = VaadinIcon.DATABASE, order = 40)
public class StoresView extends Screen {
    public StoresView(ModelService models, Monitor monitor) {
        Model model = models.model();
        Grid<StoreDefinition> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        Columns.component(grid, "Store", store -> Caption.of(store, MonitorPaths.store(store.name())))
                .setFlexGrow(3);
        Columns.fixed(Columns.text(grid, "Type", store -> Formats.word(store.type())), 9);
        Columns.text(
                        grid,
                        "Key",
                        store -> store.key().stream().map(Name::toString).collect(Collectors.joining(", ")))
                .setFlexGrow(3);
        Columns.number(
                grid,
                "Fields",
                store -> Formats.count(model.readableFields(store).size()));
        Columns.fixed(Columns.component(grid, "Last green load", store -> lastGreen(monitor, store)), 11);
        EmptyState none = new EmptyState(
                VaadinIcon.DATABASE,
                "No stores yet",
                "A store holds the rows that loads write.",
                new Anchor("flow", "Open the data flow"));
        add(new PageHeader("Stores", "Browse what has been loaded")
                .actions(new DefinitionFilter(grid, model.all(StoreDefinition.class), none)));
        add(Layouts.fill(grid));
    }

    private static Component lastGreen(Monitor monitor, StoreDefinition store) {
        return monitor.requests(new RequestFilter(null, store.name(), Status.GREEN), 0, 1).stream()
                .<Component>map(request -> new Anchor(
                        MonitorPaths.request(request.id()), Formats.time(Objects.requireNonNull(request.endedAt()))))
                .findFirst()
                .orElse(Layouts.muted(store.type() == StoreType.UNION ? Formats.NONE : "Never"));
    }
}
