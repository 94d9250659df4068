package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.creation.NewObjects;
import dev.loadstone.app.ui.monitor.LiveUpdates;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.paths.ChainPaths;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.chain.Readiness;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Route(value = "chains", layout = MainLayout.class)
@PageTitle("Chains · Loadstone")
@RolesAllowed("VIEWER")
@NavigationEntry(section = NavigationEntry.Section.MONITOR, label = "Chains", icon = VaadinIcon.LINK, order = 15)
public class ChainsView extends Screen {
    private transient @Nullable List<Readiness> shown;

    public ChainsView(ChainMonitor monitor, LiveUpdates live, NewObjects newObjects) {
        Grid<Readiness> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.addThemeVariants(GridVariant.LUMO_WRAP_CELL_CONTENT);
        GridColumns.component(
                        grid,
                        "Chain",
                        each -> Caption.of(
                                each.chain(), ChainPaths.chain(each.chain().name())))
                .setFlexGrow(2);
        GridColumns.fixed(
                GridColumns.component(grid, "State", each -> ChainLooks.of(each).badge()), 8);
        GridColumns.text(grid, "Why", Readiness::explanation).setFlexGrow(3);
        GridColumns.fixed(GridColumns.text(grid, "Last ready", each -> ChainLooks.time(each.readyAt())), 10.5);
        GridColumns.fixed(GridColumns.text(grid, "Next run", each -> ChainLooks.time(each.nextRun())), 10.5);
        GridColumns.number(grid, "On time", each -> ChainLooks.onTime(each.onTime()))
                .setHeader(GlossaryTerm.ON_TIME_RATE.label());
        grid.addItemClickListener(click -> UI.getCurrent()
                .navigate(ChainPaths.chain(click.getItem().chain().name())));
        grid.addClassName("clickable");
        grid.setEmptyStateComponent(new EmptyState(
                VaadinIcon.LINK,
                "No chains yet",
                "A modeler puts DTPs into a chain, which then runs them in the right order, on a schedule."));
        show(grid, monitor.readiness());
        live.followChains(grid, chain -> true, () -> {
            show(grid, monitor.readiness());
            return false;
        });
        Button create = Buttons.primary("New chain", () -> newObjects.create(ObjectKind.CHAIN));
        create.setVisible(CurrentUser.has(Role.MODELER));
        add(
                new PageHeader("Chains", "Loads that run together, each after those whose data it needs")
                        .actions(create),
                Layouts.fill(grid));
    }

    /** Only on a change: a click is lost if its row is replaced meanwhile. */
    private void show(Grid<Readiness> grid, List<Readiness> chains) {
        if (!chains.equals(shown)) {
            shown = chains;
            grid.setItems(chains);
        }
    }
}
