package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.monitor.DtpGrid;
import dev.loadstone.app.ui.monitor.LiveUpdates;
import dev.loadstone.app.ui.monitor.LoadActions;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.StagedFiles;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.request.RequestMonitor;
import jakarta.annotation.security.RolesAllowed;

@Route(value = "sources/:name", layout = MainLayout.class)
@RolesAllowed("SUPPORT")
public class SourceView extends Screen implements BeforeEnterObserver, HasDynamicTitle {
    private final transient ModelService models;
    private final transient StagedFiles files;
    private final transient RequestMonitor monitor;
    private final transient ErrorStack stack;
    private final transient LiveUpdates live;
    private final transient LoadActions actions;
    private String title = "";

    public SourceView(
            ModelService models,
            StagedFiles files,
            RequestMonitor monitor,
            ErrorStack stack,
            LiveUpdates live,
            LoadActions actions) {
        this.models = models;
        this.files = files;
        this.monitor = monitor;
        this.stack = stack;
        this.live = live;
        this.actions = actions;
        scrollAsWhole();
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Model model = models.model();
        SourceDefinition source =
                model.source(Name.ofPath(event.getRouteParameters().get("name").orElseThrow()));
        title = Caption.title(source);
        removeAll();
        add(new PageHeader(title, "Source " + source.name() + " · " + SourcesView.origin(source))
                .under("Sources", SourcesView.class)
                .actions(Buttons.plain("Open in the designer", () -> DesignPaths.open(source.id()))));
        if (source.origin() instanceof SourceDefinition.FileOrigin) {
            StagedFileGrid staged = new StagedFileGrid(source.name(), files);
            live.follow(staged, staged::refresh);
            add(new FileUpload(source, files, staged::refresh), Layouts.stack(new H2("Staged files"), staged));
        }
        DtpGrid loads = new DtpGrid(model, monitor, stack, live, actions);
        loads.setItems(model.all(DtpDefinition.class).stream()
                .filter(dtp ->
                        model.transformation(dtp.transformation()).source().equals(source.name()))
                .toList());
        loads.setAllRowsVisible(true);
        loads.setEmptyStateComponent(new EmptyState(
                VaadinIcon.PLAY_CIRCLE_O,
                "Nothing loads this source",
                "Add a transformation and a DTP in the data flow."));
        add(Layouts.stack(new H2("Loads from this source"), loads));
    }

    @Override
    public String getPageTitle() {
        return title + " · Loadstone";
    }
}
