package dev.loadstone.ui.chain;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import dev.loadstone.chain.ChainMonitor;
import dev.loadstone.chain.ChainRun;
import dev.loadstone.chain.StepStatus;
import dev.loadstone.model.Name;
import dev.loadstone.ui.monitor.StatusLook;
import dev.loadstone.ui.parts.Columns;
import dev.loadstone.ui.parts.Formats;

/** A chain's runs, the newest first. */
final class RunGrid extends Grid<ChainRun> {

    RunGrid(ChainMonitor monitor, Name chain) {
        setSelectionMode(SelectionMode.NONE);
        setHeight("20rem");
        Columns.fixed(Columns.component(this, "Run", run -> new Anchor(ChainPaths.run(run), "#" + run.id())), 5.5);
        Columns.fixed(
                Columns.component(
                        this, "Status", run -> StatusLook.of(run.status()).badge()),
                8);
        Columns.time(this, "Started", ChainRun::startedAt);
        Columns.text(this, "By", ChainLooks::startedBy);
        Columns.text(this, "Remark", RunGrid::remark).setFlexGrow(2);
        Columns.number(
                this,
                "Green steps",
                run -> run.steps(StepStatus.GREEN).size() + " of " + run.steps().size());
        Columns.number(this, "Duration", run -> Formats.duration((double) run.millis()));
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
