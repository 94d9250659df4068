package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.figures.StepMillis;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.request.PackageSummary;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/** A lane per worker and a bar per package, split into its steps. */
@Tag("ls-package-timeline")
@JsModule("context://assets/package-timeline.js")
public class PackageTimeline extends Component {
    /** Its start and end are milliseconds from the start of the request, without its pauses. */
    public record Bar(
            int number, String worker, String status, long rows, double start, double end, List<Double> millis) {}

    PackageTimeline() {
        getElement()
                .setPropertyList(
                        "steps",
                        Arrays.stream(PackageStep.values())
                                .map(PackageTimeline::label)
                                .toList());
    }

    private static String label(PackageStep step) {
        return Formats.word(step) + (step == PackageStep.START || step == PackageStep.END ? " routine" : "");
    }

    void show(RequestSummary request, List<PackageSummary> packages) {

        List<Bar> bars = packages.stream().map(each -> bar(each, request)).toList();
        boolean fromTheFirst = bars.isEmpty() || bars.get(0).number() == 1;
        getElement().setPropertyList("bars", bars);
        getElement()
                .setProperty(
                        "from",
                        fromTheFirst
                                ? 0
                                : bars.stream().mapToDouble(Bar::start).min().orElse(0));
        getElement().setProperty("to", (double) request.millis());
        getElement()
                .setProperty("publishing", request.publishingAt() == null ? 0 : place(request, request.publishingAt()));
    }

    private static Bar bar(PackageSummary summary, RequestSummary request) {
        StepMillis millis = summary.figures().millis();
        double start = place(request, summary.startedAt());
        return new Bar(
                summary.number(),
                summary.worker(),
                Words.of(summary.status()),
                summary.figures().rows().read(),
                start,
                summary.status() == RequestStatus.RUNNING ? (double) request.millis() : start + millis.total(),
                Arrays.stream(PackageStep.values()).map(millis::of).toList());
    }

    private static double place(RequestSummary request, Instant moment) {
        return request.workedUntil(moment).toNanos() / 1e6;
    }
}
