package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.data.source.staging.StagedFile;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.StagedFiles;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One staged file, in packages of a DTP's size. */
@Route(value = "sources/:name/files/:id(\\d{1,18})", layout = MainLayout.class)
@RolesAllowed("SUPPORT")
public class StagedFileView extends Screen implements BeforeEnterObserver, HasDynamicTitle {
    private final transient ModelService models;
    private final transient StagedFiles files;
    private final Div panes = Layouts.fill(Layouts.row());
    private String title = "";

    public StagedFileView(ModelService models, StagedFiles files) {
        this.models = models;
        this.files = files;
        panes.addClassName("stretched");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Model model = models.model();
        Name source = model.source(
                        Name.ofPath(event.getRouteParameters().get("name").orElseThrow()))
                .name();
        long id = event.getRouteParameters().getLong("id").orElseThrow();
        StagedFile file = files.list(source).stream()
                .filter(each -> each.id() == id)
                .findFirst()
                .orElseThrow(() -> new NotFound("staged file", id + " in " + source));
        List<Name> dtps = model.all(DtpDefinition.class).stream()
                .filter(dtp ->
                        model.transformation(dtp.transformation()).source().equals(source))
                .map(DtpDefinition::name)
                .toList();
        title = file.name();
        PageHeader header = new PageHeader(
                        title,
                        new Span(
                                new Span(Formats.count(file.rows(), "row") + " of "),
                                new Anchor(MonitorPaths.source(source), source.toString()),
                                new Span(" · staged by " + file.stagedBy() + " at " + Formats.time(file.stagedAt()))))
                .under("Sources", SourcesView.class);
        if (!dtps.isEmpty()) {
            ComboBox<Name> dtp = Choices.ofNames("", dtps, dtps.get(0), chosen -> show(file, model.dtp(chosen)));
            dtp.setAriaLabel("DTP");
            dtp.setWidth("16rem");
            header.actions(Layouts.muted("Package size of"), dtp);
        }
        removeAll();
        add(header, panes);
        show(file, dtps.isEmpty() ? null : model.dtp(dtps.get(0)));
    }

    private void show(StagedFile file, @Nullable DtpDefinition dtp) {
        int size = dtp == null ? DtpDefinition.DEFAULT_PACKAGE_SIZE : files.packageSize(dtp);
        Grid<TextRow> rows = new Grid<>();
        rows.setSelectionMode(Grid.SelectionMode.NONE);
        rows.addThemeVariants(GridVariant.LUMO_COMPACT);
        rows.setHeightFull();
        rows.setEmptyStateText("The file has no rows.");
        GridColumns.fixed(GridColumns.number(rows, "Row", row -> Formats.count(row.number() + 1)), 5.5)
                .setFrozen(true);
        FieldColumns.add(rows, file.fields(), TextRow::texts);
        Grid<Integer> packages = packages(file, dtp, size);
        packages.asSingleSelect()
                .addValueChangeListener(change -> Optional.ofNullable(change.getValue())
                        .ifPresent(number -> {
                            long first = (number - 1L) * size;
                            rows.setItems(
                                    query -> TextRow.numbered(
                                            first + query.getOffset(),
                                            files.rows(
                                                    file.source(),
                                                    file.id(),
                                                    first + query.getOffset(),
                                                    query.getLimit())),
                                    query -> (int) Math.min(size, file.rows() - first));
                            rows.scrollToStart();
                        }));
        if (file.rows() > 0) {
            packages.select(1);
        }
        panes.removeAll();
        panes.add(packages, Layouts.fill(rows));
    }

    private static Grid<Integer> packages(StagedFile file, @Nullable DtpDefinition dtp, int size) {
        int count = Math.toIntExact((file.rows() + size - 1) / size);
        Grid<Integer> grid = new Grid<>();
        GridColumns.component(
                grid,
                "Package",
                number -> new Caption(
                        "Package " + Formats.count(number),
                        "Rows " + Formats.count((number - 1L) * size + 1) + " to "
                                + Formats.count(Math.min(file.rows(), (long) number * size))));
        if (dtp != null) {
            GridColumns.actions(
                    grid,
                    6.5,
                    number -> Layouts.row(Buttons.small(
                            "Simulate",
                            () -> SupportPaths.open(SupportPaths.simulateFile(dtp.name(), file.id(), number)))));
        }
        grid.setItems(
                query -> IntStream.rangeClosed(
                                query.getOffset() + 1, Math.min(count, query.getOffset() + query.getLimit()))
                        .boxed(),
                query -> count);
        grid.setHeightFull();
        grid.getStyle().set("flex", "0 0 19rem");
        return grid;
    }

    @Override
    public String getPageTitle() {
        return title + " · Loadstone";
    }
}
