package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.ChainStep;
import dev.loadstone.service.request.RequestSummary;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A run's steps as bars on one time axis, with the critical path marked. Its lines stay in place while it is live. */
final class Gantt extends Div {
    private static final int TICKS = 4;

    private final Div axis = new Div();
    private final Div heading = line(new Span("Load"), new Span("Status"), axis, number("Duration"), number("Written"));
    private final Map<String, Line> lines = new LinkedHashMap<>();

    Gantt() {
        addClassName("gantt");
        heading.addClassName("heading");
        axis.addClassName("axis");
    }

    private static Div line(Component... cells) {
        Div line = new Div(cells);
        line.addClassName("line");
        return line;
    }

    private static Span number(String text) {
        Span cell = new Span(text);
        cell.addClassName("number");
        return cell;
    }

    void show(ChainRun run, Map<String, RequestSummary> requests) {
        List<String> names = run.steps().stream().map(ChainStep::dtp).toList();
        if (!names.equals(List.copyOf(lines.keySet()))) {
            lines.clear();
            removeAll();
            add(heading);
            names.forEach(name -> add(lines.computeIfAbsent(name, Line::new)));
        }
        double span = Math.max(1, run.millis());
        axis.removeAll();
        for (int tick = 0; tick <= TICKS; tick++) {
            axis.add(new Span(tick == 0 ? "0" : Formats.duration(span * tick / TICKS)));
        }
        List<ChainStep> critical = run.criticalPath();
        for (ChainStep step : run.steps()) {
            Line line = Objects.requireNonNull(lines.get(step.dtp()));
            line.show(step, requests.get(step.dtp()));
            line.place(step, run, span, critical.contains(step));
        }
    }

    private static final class Line extends Div {
        private final Anchor name = new Anchor();
        private final Div status = new Div();
        private final Div bar = new Div();
        private final Span duration = number("");
        private final Span written = number("");
        private final Span note = Layouts.muted("");
        private transient @Nullable StatusLook shown;

        Line(String dtp) {
            addClassName("line");
            name.setText(dtp);
            Div track = new Div(bar);
            track.addClassName("track");
            note.addClassName("note");
            add(name, status, track, duration, written, note);
        }

        void show(ChainStep step, @Nullable RequestSummary request) {
            StatusLook look = ChainLooks.of(step, request);
            if (!look.equals(shown)) {
                shown = look;
                status.removeAll();
                status.add(look.badge());
            }
            if (request == null) {
                name.removeHref();
            } else {
                name.setHref(MonitorPaths.request(request.id()));
            }
            duration.setText(step.startedAt() == null ? "" : Formats.duration((double) step.millis()));
            Long rows = ChainLooks.written(request);
            written.setText(rows == null ? "" : Formats.count(rows));
            String remark = ChainLooks.remark(step, request);
            note.setText(remark);
            note.setVisible(!remark.isEmpty());
        }

        void place(ChainStep step, ChainRun run, double span, boolean critical) {
            Instant start = step.startedAt();
            bar.setVisible(start != null);
            setClassName("critical", critical);
            if (start != null) {
                long offset = run.millisUntil(start);
                bar.setClassName("bar " + Words.of(step.status()));
                bar.getStyle().set("left", percent(offset / span)).set("width", percent(step.millis() / span));
                bar.setTitle("Started at " + Formats.time(start) + (critical ? ", on the critical path" : ""));
            }
        }

        private static String percent(double share) {
            return String.format(Locale.ROOT, "%.2f%%", 100 * Math.min(1, share));
        }
    }
}
