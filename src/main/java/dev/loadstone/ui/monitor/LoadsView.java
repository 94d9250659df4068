package dev.loadstone.ui.monitor;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.catalog.ModelService;
import dev.loadstone.demo.Demo;
import dev.loadstone.load.errors.ErrorStack;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.ui.MainLayout;
import dev.loadstone.ui.NavigationEntry;
import dev.loadstone.ui.parts.Background;
import dev.loadstone.ui.parts.DefinitionFilter;
import dev.loadstone.ui.parts.EmptyState;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.PageHeader;
import dev.loadstone.ui.parts.Screen;
import jakarta.annotation.security.RolesAllowed;

@Route(value = MonitorPaths.LOADS, layout = MainLayout.class)
@PageTitle("Loads · Loadstone")
@RolesAllowed("SUPPORT")
@NavigationEntry(
        alsoAt = {"simulate", "tuning"},
        section = NavigationEntry.Section.MONITOR,
        label = "Loads",
        icon = VaadinIcon.PLAY_CIRCLE_O,
        order = 10)
public class LoadsView extends Screen {
    public LoadsView(
            ModelService models,
            Monitor monitor,
            ErrorStack stack,
            LiveUpdates live,
            LoadActions actions,
            Demo demo,
            Background background) {
        Model model = models.model();
        DtpGrid grid = new DtpGrid(model, monitor, stack, live, actions);
        EmptyState none = new EmptyState(
                VaadinIcon.PLAY_CIRCLE_O,
                "No loads yet",
                "A DTP says how a transformation is run. Once one is active, it can be started here.",
                new Anchor("flow", "Open the data flow"),
                DemoButtons.install(demo, background));
        add(new PageHeader("Loads", "Run a DTP, and see how its last request went")
                .actions(
                        new DefinitionFilter(grid, model.all(DtpDefinition.class), none),
                        DemoButtons.run(demo, background)));
        add(Layouts.fill(grid));
    }
}
