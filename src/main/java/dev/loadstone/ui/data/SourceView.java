package dev.loadstone.ui.data;

import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.catalog.ModelService;
import dev.loadstone.load.StagedFiles;
import dev.loadstone.load.errors.ErrorStack;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.SourceDefinition;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.ui.MainLayout;
import dev.loadstone.ui.design.DesignPaths;
import dev.loadstone.ui.monitor.DtpGrid;
import dev.loadstone.ui.monitor.LiveUpdates;
import dev.loadstone.ui.monitor.LoadActions;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.Caption;
import dev.loadstone.ui.parts.EmptyState;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.PageHeader;
import dev.loadstone.ui.parts.Screen;
import jakarta.annotation.security.RolesAllowed;

@Route(value = "sources/:name", layout = MainLayout.class)
@RolesAllowed("SUPPORT")
public class SourceView extends Screen implements BeforeEnterObserver, HasDynamicTitle {
    private final transient ModelService models;
    private final transient StagedFiles files;
    private final transient Monitor monitor;
    private final transient ErrorStack stack;
    private final transient LiveUpdates live;
    private final transient LoadActions actions;
    private String title = "";

    public SourceView(
            ModelService models,
            StagedFiles files,
            Monitor monitor,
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
                model.source(Name.of(event.getRouteParameters().get("name").orElseThrow()));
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
