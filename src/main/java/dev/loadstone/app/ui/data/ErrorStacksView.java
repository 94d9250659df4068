package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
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
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@Route(value = "errors", layout = MainLayout.class)
@PageTitle("Error stacks · Loadstone")
@RolesAllowed("SUPPORT")
@NavigationEntry(
        section = NavigationEntry.Section.MONITOR,
        label = "Error stacks",
        icon = VaadinIcon.EXCLAMATION_CIRCLE_O,
        order = 50)
public class ErrorStacksView extends Screen {
    /** The definition is null if the DTP has been deleted. */
    record Line(Name name, @Nullable DtpDefinition dtp, long rows) {}

    public ErrorStacksView(ModelService models, ErrorStack stack) {
        Model model = models.model();
        Grid<Line> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        GridColumns.component(grid, "DTP", line -> {
            String path = MonitorPaths.errors(line.name());
            return line.dtp() == null
                    ? new Caption(new Anchor(path, line.name().toString()), "Deleted")
                    : Caption.of(line.dtp(), path);
        });
        GridColumns.text(
                grid,
                "Target",
                line -> line.dtp() == null
                        ? Formats.NONE
                        : model.transformation(line.dtp().transformation()).target());
        GridColumns.fixed(GridColumns.number(grid, "Rows waiting", line -> Formats.count(line.rows())), 9);
        Map<Name, DtpDefinition> dtps =
                model.all(DtpDefinition.class).stream().collect(Collectors.toMap(DtpDefinition::name, dtp -> dtp));
        // An empty stack is listed too, last, since its history may be what the user is after.
        grid.setItems(stack.sizes().entrySet().stream()
                .map(size -> new Line(size.getKey(), dtps.get(size.getKey()), size.getValue()))
                .sorted(Comparator.comparing((Line line) -> line.rows() == 0).thenComparing(Line::name))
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
