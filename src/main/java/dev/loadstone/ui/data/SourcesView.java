package dev.loadstone.ui.data;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.catalog.ModelService;
import dev.loadstone.load.StagedFiles;
import dev.loadstone.model.Name;
import dev.loadstone.model.SourceDefinition;
import dev.loadstone.source.staging.StagedFile;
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
        Columns.component(grid, "Source", source -> Caption.of(source, MonitorPaths.source(source.name())))
                .setFlexGrow(3);
        Columns.text(grid, "Origin", SourcesView::origin).setFlexGrow(2);
        Columns.number(grid, "Files", source -> orNone(staged.apply(source), all -> Formats.count(all.size())));
        Columns.fixed(
                Columns.number(
                        grid,
                        "Staged rows",
                        source -> orNone(
                                staged.apply(source),
                                all -> Formats.count(
                                        all.stream().mapToLong(StagedFile::rows).sum()))),
                8);
        Columns.fixed(
                Columns.text(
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
        return source.origin() instanceof SourceDefinition.TableOrigin table
                ? "Table " + table.table() + " in " + table.connection()
                : "Files";
    }

    private static String orNone(List<StagedFile> files, Function<List<StagedFile>, String> text) {
        return files.isEmpty() ? Formats.NONE : text.apply(files);
    }
}
