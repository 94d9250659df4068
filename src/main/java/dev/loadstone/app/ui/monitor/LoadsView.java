package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.demo.Demo;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.DefinitionFilter;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.request.RequestMonitor;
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
            RequestMonitor monitor,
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
