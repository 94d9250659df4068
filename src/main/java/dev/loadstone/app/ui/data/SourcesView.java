package dev.loadstone.app.ui.data;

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
import dev.loadstone.data.source.staging.StagedFile;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.StagedFiles;
import jakarta.annotation.security.RolesAllowed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

@Route(value = "sources", layout = MainLayout.class)
@PageTitle("Sources · Loadstone")
@RolesAllowed("SUPPORT")
@NavigationEntry(section = NavigationEntry.Section.MONITOR, label = "Sources", icon = VaadinIcon.INBOX, order = 30)
public class SourcesView extends Screen {
    public SourcesView(ModelService models, StagedFiles files) {
        Map<Name, List<StagedFile>> read = new HashMap<>();
        Function<SourceDefinition, List<StagedFile>> staged =
                source -> read.computeIfAbsent(source.name(), files::list);
        Grid<SourceDefinition> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        GridColumns.component(grid, "Source", source -> Caption.of(source, MonitorPaths.source(source.name())))
                .setFlexGrow(3);
        GridColumns.text(grid, "Origin", SourcesView::origin).setFlexGrow(2);
        GridColumns.number(grid, "Files", source -> orNone(staged.apply(source), all -> Formats.count(all.size())));
        GridColumns.fixed(
                GridColumns.number(
                        grid,
                        "Staged rows",
                        source -> orNone(
                                staged.apply(source),
                                all -> Formats.count(
                                        all.stream().mapToLong(StagedFile::rows).sum()))),
                8);
        GridColumns.fixed(
                GridColumns.text(
                        grid,
                        "Last staged",
                        source -> orNone(
                                staged.apply(source),
                                all -> Formats.time(all.get(all.size() - 1).stagedAt()))),
                11);
        EmptyState none = new EmptyState(
                VaadinIcon.INBOX,
                "No sources yet",
                "A source describes a kind of file, or a table in another database.",
                new Anchor("flow", "Open the data flow"));
        add(new PageHeader("Sources", "Open a file source to upload to it")
                .actions(new DefinitionFilter(grid, models.model().all(SourceDefinition.class), none)));
        add(Layouts.fill(grid));
    }

    static String origin(SourceDefinition source) {
        return switch (source.origin()) {
            case SourceDefinition.TableOrigin table -> "Table " + table.table() + " in " + table.connection();
            case SourceDefinition.FileOrigin ignored -> "Files";
        };
    }

    private static String orNone(List<StagedFile> files, Function<List<StagedFile>, String> text) {
        return files.isEmpty() ? Formats.NONE : text.apply(files);
    }
}
