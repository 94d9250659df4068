package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.engine.lookup.BufferContents;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.service.load.Buffers;
import jakarta.annotation.security.RolesAllowed;
import java.util.Comparator;
import java.util.List;

@Route(value = "buffers", layout = MainLayout.class)
@PageTitle("Buffers · Loadstone")
@RolesAllowed("ADMIN")
@NavigationEntry(
        section = NavigationEntry.Section.ADMINISTRATION,
        label = "Buffers",
        icon = VaadinIcon.BOLT,
        order = 50)
public class BuffersView extends Screen {
    private final transient Buffers buffers;
    private final Grid<SharedBuffers.Summary> grid = new Grid<>();
    private final Span use = new Span();
    private final Button freeAll;
    private final AreaInstanceGrid instances;
    private final Panel areas;

    public BuffersView(Buffers buffers, LiveUpdates live) {
        this.buffers = buffers;
        freeAll = Buttons.plain("Free all", () -> {
            buffers.freeAll();
            refresh();
        });
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        GridColumns.text(grid, "Store", SharedBuffers.Summary::store).setFlexGrow(2);
        GridColumns.component(grid, "Holds", buffer -> describe(buffer.contents()))
                .setFlexGrow(5);
        GridColumns.fixed(
                GridColumns.component(
                        grid,
                        "State",
                        buffer -> buffer.inUse()
                                ? new StatusBadge(Tone.ACTIVE, "In use")
                                : new StatusBadge(Tone.NEUTRAL, "Kept")),
                6);
        GridColumns.fixed(GridColumns.number(grid, "Version", buffer -> String.valueOf(buffer.version())), 5);
        GridColumns.number(grid, "Rows", buffer -> Formats.count(buffer.rows()));
        GridColumns.number(grid, "Size", buffer -> Formats.bytes(buffer.bytes()));
        GridColumns.fixed(GridColumns.number(grid, "Hits", buffer -> Formats.count(buffer.hits())), 7.5);
        GridColumns.actions(
                grid,
                5,
                buffer -> Layouts.row(Buttons.small("Free", () -> {
                    buffers.free(buffer.id());
                    refresh();
                })));
        grid.setEmptyStateComponent(
                new EmptyState(
                        VaadinIcon.BOLT,
                        "No shared buffers",
                        "A lookup with the strategy shared keeps its store in memory for later loads, until the store changes. Such buffers are listed here."));
        instances = new AreaInstanceGrid(buffers, id -> {
            buffers.free(id);
            refresh();
        });
        areas = new Panel(
                "Instances of areas",
                "A freed instance is built again if its area has a builder. Otherwise a routine must write it again.",
                instances);
        add(new PageHeader("Shared buffers", use).actions(freeAll), areas, Layouts.fill(grid));
        live.follow(this, this::refresh);
        refresh();
    }

    private static Caption describe(BufferContents contents) {
        String key = contents.key().isEmpty() ? "No key" : "By " + String.join(", ", contents.key());
        String rows = contents.condition().isEmpty() ? key : key + ", where " + contents.condition();
        String fields = contents.fields().isEmpty() ? "The key alone" : String.join(", ", contents.fields());
        Caption caption = new Caption(rows, fields);
        caption.setTitle(rows + "\n" + fields);
        return caption;
    }

    private void refresh() {
        List<SharedBuffers.Summary> all = buffers.list();
        long bytes = all.stream().mapToLong(SharedBuffers.Summary::bytes).sum();
        List<SharedBuffers.Summary> ofAreas = all.stream()
                .filter(buffer -> buffer.area() != null)
                .sorted(Comparator.comparing(SharedBuffers.Summary::store))
                .toList();
        instances.show(ofAreas);
        areas.setVisible(!ofAreas.isEmpty());
        grid.setItems(all.stream()
                .filter(buffer -> buffer.area() == null)
                .sorted(Comparator.comparing(SharedBuffers.Summary::store))
                .toList());
        use.setText(Formats.bytes(bytes) + " of " + Formats.bytes(buffers.budgetBytes())
                + " used. A freed buffer is filled again by the next load that needs it.");
        freeAll.setEnabled(!all.isEmpty());
    }
}
