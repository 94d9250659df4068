package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.app.ui.paths.ChainPaths;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.StepFailure;
import dev.loadstone.service.chain.StepStatus;
import java.util.List;
import java.util.stream.Collectors;

/** A chain's runs, the newest first. */
final class RunGrid extends Grid<ChainRun> {

    private static final int MOST_DOWNLOADED = 1_000;

    private final transient ChainMonitor monitor;
    private final Name chain;

    RunGrid(ChainMonitor monitor, Name chain) {
        this.monitor = monitor;
        this.chain = chain;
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
        GridColumns.number(
                this,
                "Duration",
                run -> run.status().hasEnded() ? Formats.duration((double) run.millis()) : Formats.NONE);
        setItems(query -> monitor.runs(chain, query.getOffset(), query.getLimit()).stream())
                .setIdentifierProvider(ChainRun::id);
        addItemClickListener(click -> UI.getCurrent().navigate(ChainPaths.run(click.getItem())));
        addClassName("clickable");
    }

    Sheet sheet() {
        List<ChainRun> newest = monitor.runs(chain, 0, MOST_DOWNLOADED);
        return Sheet.of(newest.size() < MOST_DOWNLOADED ? "Runs" : "Newest " + MOST_DOWNLOADED + " runs", newest)
                .column("Run", ChainRun::id)
                .column("Status", run -> StatusLook.of(run.status()).word())
                .column("Started", ChainRun::startedAt)
                .column("By", ChainLooks::startedBy)
                .column("Remark", RunGrid::remark)
                .column("Green steps", run -> run.steps(StepStatus.GREEN).size())
                .column("Steps", run -> run.steps().size())
                .column("Duration (ms)", ChainRun::millis)
                .column("Deadline", ChainRun::deadlineAt)
                .build();
    }

    private static String remark(ChainRun run) {
        String failed = run.earlierFailures().stream()
                .filter(failure -> failure.status() == StepStatus.RED)
                .map(StepFailure::dtp)
                .distinct()
                .collect(Collectors.joining(", "));
        String restarts =
                Formats.count(run.restarts(), "restart") + (failed.isEmpty() ? "." : ", after " + failed + " failed.");
        return ((run.isLate() ? "Past its deadline. " : "") + (run.restarts() == 0 ? "" : restarts)).strip();
    }
}
