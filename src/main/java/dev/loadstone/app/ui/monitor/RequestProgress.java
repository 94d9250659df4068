package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.progressbar.ProgressBar;
import dev.loadstone.app.ui.parts.Figure;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.service.request.RequestSummary;

/** How far a request is, and how fast. */
final class RequestProgress extends Div {
    private final Figure progress = new Figure("Progress", "");
    private final ProgressBar bar = new ProgressBar();
    private final Figure duration = new Figure("Duration", "");
    private final Figure speed = new Figure(GlossaryTerm.ROWS_PER_SECOND, "");
    private final Figure packages = new Figure("Packages written", "");
    private final Figure queries = new Figure(GlossaryTerm.QUERIES, "");

    RequestProgress() {
        bar.getElement().setAttribute("aria-label", "Progress");
        progress.add(bar);
        progress.addClassName("progress");
        add(Figure.row(progress, duration, speed, packages, queries));
    }

    void show(RequestSummary request) {
        Figures totals = request.totals();
        boolean underWay = !request.status().hasEnded();
        boolean measurable = request.estimatedRows() > 0 && request.publishingAt() == null;
        progress.show(phase(request));
        bar.setVisible(underWay);
        bar.setIndeterminate(!measurable);
        bar.setValue(request.progress());
        duration.show(Formats.duration((double) request.millis()));
        speed.show(Formats.perSecond(totals.rows().read(), (double) request.millis()));
        packages.show(Formats.count(totals.packages()));
        queries.show(Formats.count(
                totals.lookups().stream().mapToLong(ReadFigures::queries).sum()));
    }

    private static String phase(RequestSummary request) {
        String share = (int) (request.progress() * 100) + "%";
        return switch (request.status()) {
            case QUEUED -> "Waiting";
            case RUNNING ->
                request.publishingAt() != null ? "Activating" : request.estimatedRows() > 0 ? share : "Reading";
            case GREEN, RED, CANCELLED, ROLLED_BACK -> request.endedUnpublished() ? "Stopped" : share;
        };
    }
}
