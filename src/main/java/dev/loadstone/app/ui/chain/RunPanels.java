package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.ChainStep;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run, as a graph and as a Gantt chart. */
final class RunPanels extends Div {
    private final transient RequestMonitor monitor;
    private final transient Map<String, RequestSummary> requests = new HashMap<>();
    private final ChainGraph graph = new ChainGraph(this::openRequest);
    private final Gantt gantt = new Gantt();
    private final Span criticalPath = new Span();
    private final EarlierFailures failures = new EarlierFailures();
    private transient @Nullable ChainRun shown;
    private transient Set<Long> shownAsRolledBack = Set.of();

    RunPanels(RequestMonitor monitor) {
        this.monitor = monitor;
        addClassName("stack");
        criticalPath.addClassName("critical-path");
        add(
                graph,
                new Panel(
                        "Steps",
                        "The thick bars are the critical path: the steps that decided how long the run took. Only a faster one of these ends it sooner.",
                        gantt,
                        criticalPath),
                failures);
    }

    void show(ChainRun run, Set<Long> rolledBack) {
        if (!rolledBack.equals(shownAsRolledBack)) {
            requests.clear();
        } else if (run.equals(shown) && run.status().hasEnded()) {
            return;
        }
        shown = run;
        shownAsRolledBack = rolledBack;
        failures.show(run.earlierFailures());
        run.steps().forEach(step -> requests.compute(step.dtp(), (dtp, known) -> request(step, known)));
        graph.show(run.steps().stream()
                .map(step -> new ChainGraph.Load(
                        Name.ofId(step.dtp()),
                        step.waitsFor().stream().map(Name::ofId).toList(),
                        detail(step),
                        Optional.of(ChainLooks.of(step, requests.get(step.dtp())))))
                .toList());
        gantt.show(run, requests);
        List<ChainStep> path = run.criticalPath();
        criticalPath.setText(path.stream()
                .max(Comparator.comparingLong(ChainStep::millis))
                .map(slowest ->
                        "Critical path: " + path.stream().map(ChainStep::dtp).collect(Collectors.joining(" → "))
                                + ". Its slowest step is " + slowest.dtp() + ", with "
                                + Formats.duration((double) slowest.millis()) + ".")
                .orElse(""));
    }

    /** A green request is not read again with every push. */
    private @Nullable RequestSummary request(ChainStep step, @Nullable RequestSummary known) {
        Long id = step.request();
        if (id == null || step.startedAt() == null) {
            return null;
        }
        return known != null && known.id() == id && known.publication() != null ? known : monitor.request(id);
    }

    private String detail(ChainStep step) {
        RequestSummary request = requests.get(step.dtp());
        if (request == null) {
            return "Not started";
        }
        String time = Formats.duration((double) step.millis());
        return switch (step.status()) {
            case RUNNING -> Math.round(100 * request.progress()) + "% · " + time;
            case GREEN -> Formats.count(request.totals().rows().written(), "row") + " · " + time;
            case WAITING, RED, CANCELLED, SKIPPED -> time;
        };
    }

    private void openRequest(Name dtp) {
        RequestSummary request = requests.get(dtp.id());
        if (request != null) {
            UI.getCurrent().navigate(MonitorPaths.request(request.id()));
        }
    }

    List<Sheet> sheets() {
        if (shown == null) {
            return List.of();
        }
        Sheet steps = ChainSheets.steps(shown, requests);
        return shown.earlierFailures().isEmpty() ? List.of(steps) : List.of(steps, ChainSheets.failures(shown));
    }
}
