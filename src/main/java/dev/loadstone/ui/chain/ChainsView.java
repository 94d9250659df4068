package dev.loadstone.ui.chain;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.chain.ChainMonitor;
import dev.loadstone.chain.Readiness;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.security.CurrentUser;
import dev.loadstone.security.Role;
import dev.loadstone.ui.MainLayout;
import dev.loadstone.ui.NavigationEntry;
import dev.loadstone.ui.design.NewObjects;
import dev.loadstone.ui.monitor.LiveUpdates;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.Caption;
import dev.loadstone.ui.parts.Columns;
import dev.loadstone.ui.parts.EmptyState;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.PageHeader;
import dev.loadstone.ui.parts.Screen;
import dev.loadstone.ui.parts.Term;
import jakarta.annotation.security.RolesAllowed;

@Route(value = "chains", layout = MainLayout.class)
@PageTitle("Chains · Loadstone")
@RolesAllowed("VIEWER")
@NavigationEntry(section = NavigationEntry.Section.MONITOR, label = "Chains", icon = VaadinIcon.LINK, order = 15)
public class ChainsView extends Screen {

    public ChainsView(ChainMonitor monitor, LiveUpdates live, NewObjects newObjects) {
        Grid<Readiness> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        Columns.component(
                        grid,
                        "Chain",
                        each -> Caption.of(
                                each.chain(), ChainPaths.chain(each.chain().name())))
                .setFlexGrow(2);
        Columns.fixed(
                Columns.component(
                        grid, "State", each -> ChainLooks.of(each.state()).badge()),
                7);
        Columns.text(grid, "Why", Readiness::explanation)
                .setTooltipGenerator(Readiness::explanation)
                .setFlexGrow(3);
        Columns.fixed(Columns.text(grid, "Last ready", each -> ChainLooks.time(each.readyAt())), 10.5);
        Columns.fixed(Columns.text(grid, "Next run", each -> ChainLooks.time(each.nextRun())), 10.5);
        Columns.number(grid, "On time", each -> ChainLooks.onTime(each.onTime()))
                .setHeader(Term.ON_TIME_RATE.label());
        grid.addItemClickListener(click -> UI.getCurrent()
                .navigate(ChainPaths.chain(click.getItem().chain().name())));
        grid.addClassName("clickable");
        grid.setEmptyStateComponent(new EmptyState(
                VaadinIcon.LINK,
                "No chains yet",
                "A modeler puts DTPs into a chain, which then runs them in the right order, on a schedule."));
        grid.setItems(monitor.readiness());
        live.followChains(grid, chain -> true, () -> {
            grid.setItems(monitor.readiness());
            return false;
        });
        Button create = Buttons.primary("New chain", () -> newObjects.create(ObjectKind.CHAIN));
        create.setVisible(CurrentUser.has(Role.MODELER));
        add(
                new PageHeader("Chains", "Loads that run together, each after those whose data it needs")
                        .actions(create),
                Layouts.fill(grid));
    }
}
