package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.paths.ChainPaths;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.StepStatus;

/** A chain's runs, the newest first. */
final class RunGrid extends Grid<ChainRun> {

    RunGrid(ChainMonitor monitor, Name chain) {
        setSelectionMode(SelectionMode.NONE);
        setHeight("20rem");
        GridColumns.fixed(
                GridColumns.component(this, "Run", run -> new Anchor(ChainPaths.run(run), "#" + run.id())), 5.5);
        GridColumns.fixed(
                GridColumns.component(
                        this, "Status", run -> StatusLook.of(run.status()).badge()),
                8);
        GridColumns.time(this, "Started", ChainRun::startedAt);
        GridColumns.text(this, "By", ChainLooks::startedBy);
        GridColumns.text(this, "Remark", RunGrid::remark).setFlexGrow(2);
        GridColumns.number(
                this,
                "Green steps",
                run -> run.steps(StepStatus.GREEN).size() + " of " + run.steps().size());
        GridColumns.number(this, "Duration", run -> Formats.duration((double) run.millis()));
        setItems(query -> monitor.runs(chain, query.getOffset(), query.getLimit()).stream())
                .setIdentifierProvider(ChainRun::id);
        addItemClickListener(click -> UI.getCurrent().navigate(ChainPaths.run(click.getItem())));
        addClassName("clickable");
    }

    private static String remark(ChainRun run) {
        return ((run.isLate() ? "Past its deadline. " : "")
                        + (run.restarts() == 0 ? "" : Formats.count(run.restarts(), "restart") + "."))
                .strip();
    }
}
