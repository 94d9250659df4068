package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.errors.ErrorStack;
import jakarta.annotation.security.RolesAllowed;

@Route(value = "errors", layout = MainLayout.class)
@PageTitle("Error stacks · Loadstone")
@RolesAllowed("SUPPORT")
@NavigationEntry(
        section = NavigationEntry.Section.MONITOR,
        label = "Error stacks",
        icon = VaadinIcon.EXCLAMATION_CIRCLE_O,
        order = 50)
public class ErrorStacksView extends Screen {
    record OpenStack(DtpDefinition dtp, Name target, long rows) {}

    public ErrorStacksView(ModelService models, ErrorStack stack) {
        Model model = models.model();
        Grid<OpenStack> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        GridColumns.component(
                grid,
                "DTP",
                open -> Caption.of(open.dtp(), MonitorPaths.errors(open.dtp().name())));
        GridColumns.text(grid, "Target", OpenStack::target);
        GridColumns.fixed(GridColumns.number(grid, "Rows waiting", open -> Formats.count(open.rows())), 9);
        grid.setItems(model.all(DtpDefinition.class).stream()
                .map(dtp -> new OpenStack(
                        dtp, model.transformation(dtp.transformation()).target(), stack.count(dtp.name())))
                .filter(open -> open.rows() > 0)
                .toList());
        grid.setEmptyStateComponent(new EmptyState(
                VaadinIcon.CHECK_CIRCLE_O,
                "No rows are waiting",
                "A DTP that is set to use an error stack puts faulty rows here, and loads the rest."));
        add(
                new PageHeader("Error stacks", "Rows that could not be loaded, waiting to be corrected or discarded"),
                Layouts.fill(grid));
    }
}
