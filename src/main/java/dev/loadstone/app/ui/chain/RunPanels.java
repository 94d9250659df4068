package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.app.ui.parts.XlsxDownload;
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
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run, as a graph and as a Gantt chart. */
final class RunPanels extends Div {
    private final transient RequestMonitor monitor;
    private final transient Map<String, RequestSummary> requests = new HashMap<>();
    private final ChainGraph graph = new ChainGraph(this::openRequest);
    private final Gantt gantt = new Gantt();
    private final Span criticalPath = new Span();
    private transient @Nullable ChainRun shown;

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
                                criticalPath)
                        .actions(new XlsxDownload("run", this::sheets)));
    }

    void show(ChainRun run) {
        if (run.equals(shown) && run.status().hasEnded()) {
            return;
        }
        shown = run;
        run.steps().forEach(step -> requests.compute(step.dtp(), (dtp, known) -> request(step, known)));
        graph.show(run.steps().stream()
                .map(step -> new ChainGraph.Load(
                        Name.ofId(step.dtp()),
                        step.waitsFor().stream().map(Name::ofId).toList(),
                        detail(step),
                        Optional.of(ChainLooks.of(step.status()))))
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

    private List<Sheet> sheets() {
        ChainRun run = Objects.requireNonNull(shown);
        List<ChainStep> critical = run.criticalPath();
        return List.of(Sheet.of("Steps", run.steps())
                .column("DTP", ChainStep::dtp)
                .column("Status", step -> Formats.word(step.status()))
                .column("Request", ChainStep::request)
                .column("Waits for", step -> String.join(", ", step.waitsFor()))
                .column("Started", ChainStep::startedAt)
                .column("Ended", ChainStep::endedAt)
                .column("Seconds", step -> step.millis() / 1000.0)
                .column("On the critical path", step -> critical.contains(step) ? "Yes" : "No")
                .column("Reason", ChainStep::reason)
                .build());
    }
}
