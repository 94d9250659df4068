package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Figure;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.app.ui.parts.XlsxDownload;
import dev.loadstone.app.ui.paths.ChainPaths;
import dev.loadstone.app.ui.paths.DashboardPaths;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.Chains;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.chain.StepStatus;
import dev.loadstone.service.request.RequestMonitor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chain's readiness and its runs, with one run in full: a chosen one, or else always the newest. */
final class ChainPage extends Div {
    private final transient ChainMonitor monitor;

    private final transient Name name;
    private final @Nullable Long chosen;
    private final PageHeader header;
    private final Span explanation = new Span();
    private final Figure started = new Figure("Started", "");
    private final Figure duration = new Figure("Duration", "");
    private final Figure deadline = new Figure("Deadline", "");
    private final Figure next = new Figure("Next run", "");
    private final Figure onTime = new Figure("On time, last " + ChainMonitor.ON_TIME_DAYS + " days", "");
    private final Div badge = Layouts.row();
    private final Anchor newest;
    private final transient RunButtons buttons;
    private final RunPanels panels;
    private final RunGrid runs;
    private final Panel history;
    private final EmptyState none =
            new EmptyState(VaadinIcon.LINK, "No runs yet", "The first run appears here as soon as it starts.");
    private String shownState = "";

    ChainPage(ChainMonitor monitor, Chains chains, RequestMonitor requests, Name name, @Nullable Long chosen) {
        this.monitor = monitor;

        this.name = name;
        this.chosen = chosen;
        ChainDefinition chain = monitor.readiness(name).chain();
        header = new PageHeader(Caption.title(chain) + (chosen == null ? "" : ", run #" + chosen), explanation)
                .under("Chains", ChainsView.class);
        newest = new Anchor(ChainPaths.chain(name), "Newest run");
        newest.addClassName("button");
        buttons = new RunButtons(chains, name, this::showOutcome);
        panels = new RunPanels(requests);
        runs = new RunGrid(monitor, name);
        history = new Panel("Runs", "", runs).actions(new Anchor(DashboardPaths.trendOfChain(name), "Trends"));
        addActions();
        addClassName("stack");
        add(header, Figure.row(started, duration, deadline, next, onTime), none, panels, history);
        refresh();
    }

    private void addActions() {
        List<Component> actions = new ArrayList<>(List.of(newest, new XlsxDownload("run", this::sheets)));
        header.badges(badge);
        if (CurrentUser.has(Role.SUPPORT)) {
            header.badges(badge, buttons.cancel());
            actions.add(Buttons.plain(
                    CurrentUser.has(Role.MODELER) ? "Edit" : "Definition",
                    () -> DesignPaths.open(new ObjectId(ObjectKind.CHAIN, name))));
            actions.addAll(buttons.starters());
        }
        header.actions(actions.toArray(Component[]::new));
    }

    /** Returns whether the run is still under way. */
    boolean refresh() {
        Readiness readiness = monitor.readiness(name);
        ChainRun run = chosen == null ? readiness.latest() : monitor.run(chosen);
        next.show(ChainLooks.time(readiness.nextRun()));
        onTime.show(ChainLooks.onTime(readiness.onTime()));
        started.show(ChainLooks.time(run == null ? null : run.startedAt()));
        deadline.show(ChainLooks.time(run == null ? null : run.deadlineAt()));
        duration.show(run == null ? Formats.NONE : Formats.duration((double) run.millis()));
        String state = chosen == null || run == null
                ? readiness.explanation()
                : "Started by " + ChainLooks.startedBy(run)
                        + (run.equals(readiness.latest()) ? " · " + readiness.explanation() : "");
        String technicalName = Caption.detail(readiness.chain());
        explanation.setText(technicalName.isEmpty() ? state : technicalName + " · " + state);
        none.setVisible(run == null);
        panels.setVisible(run != null);
        history.setVisible(run != null);
        if (run != null) {
            panels.show(run, monitor.rolledBackRequests(run.id()));
        }
        showState(readiness, run);
        return run != null && !run.status().hasEnded();
    }

    private void showState(Readiness readiness, @Nullable ChainRun run) {
        ChainRun latest = readiness.latest();
        boolean showsLatest = run == null || latest == null || run.id() == latest.id();
        newest.setVisible(!showsLatest);
        buttons.offerFor(latest, showsLatest);
        StatusLook look = chosen == null || run == null ? ChainLooks.of(readiness) : StatusLook.of(run.status());
        String state = look
                + (latest == null
                        ? ""
                        : " " + latest.id() + latest.status()
                                + latest.steps(StepStatus.GREEN).size() + latest.isLate() + latest.restarts());
        if (!state.equals(shownState)) {
            shownState = state;
            badge.removeAll();
            badge.add(look.badge());
            runs.getDataProvider().refreshAll();
        }
    }

    private void showOutcome() {
        refresh();
        if (newest.isVisible()) {
            UI.getCurrent().navigate(ChainPaths.chain(name));
        }
    }

    private List<Sheet> sheets() {
        List<Sheet> sheets = new ArrayList<>(panels.sheets());
        sheets.add(runs.sheet());
        sheets.add(ChainSheets.readiness("Chain", List.of(monitor.readiness(name))));
        return sheets;
    }
}
