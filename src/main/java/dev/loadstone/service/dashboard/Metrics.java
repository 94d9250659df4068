package dev.loadstone.service.dashboard;

import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.load.state.WorkerSlots;
import dev.loadstone.service.request.PackageEnded;
import dev.loadstone.service.request.RequestEnded;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Counts loads, packages and buffers for Prometheus. Labels hold names from the model, never a row's values. */
@Component
class Metrics {
    private final MeterRegistry meters;

    Metrics(MeterRegistry meters, RequestLog requests, WorkerSlots slots, SharedBuffers buffers) {
        this.meters = meters;
        gauge(
                "loads.active",
                "Requests that are queued or running",
                () -> requests.unfinished().size());
        gauge("worker.slots", "Packages that can run at once", slots::capacity);
        gauge("packages.running", "Packages being worked on", slots::inUse);
        gauge("packages.waiting", "Packages waiting for a worker slot", slots::waiting);
        gauge("buffers", "Shared buffers", () -> buffers.list().size());
        gauge("buffers.rows", "Rows in shared buffers", () -> sum(buffers, SharedBuffers.Summary::rows));
        gauge("buffers.bytes", "Size of the shared buffers", () -> sum(buffers, SharedBuffers.Summary::bytes));
        gauge("buffers.budget.bytes", "Memory that buffers of whole stores may take", buffers::maxBytes);
    }

    @TransactionalEventListener
    void count(RequestEnded ended) {
        RequestSummary request = ended.request();
        Tags tags = Tags.of("dtp", request.dtp(), "status", Words.of(request.status()));
        time("loads", "Requests that have ended", tags, (double) request.millis());
    }

    @EventListener
    void count(PackageEnded ended) {
        Figures figures = ended.figures();
        Tags dtp = Tags.of("dtp", ended.dtp());
        time(
                "packages",
                "Packages that have ended",
                dtp.and("status", Words.of(ended.status())),
                figures.millis().total());
        for (PackageStep step : PackageStep.values()) {
            add(
                    "step.seconds",
                    dtp.and("step", Words.of(step)),
                    figures.millis().of(step) / 1000);
        }
        add(
                "lookup.reads",
                dtp,
                figures.lookups().stream().mapToDouble(ReadFigures::reads).sum());
        add(
                "lookup.hits",
                dtp,
                figures.lookups().stream().mapToDouble(ReadFigures::hits).sum());
        add(
                "lookup.queries",
                dtp,
                figures.lookups().stream().mapToDouble(ReadFigures::queries).sum());
        if (ended.status() == RequestStatus.GREEN) {
            RowCounts rows = figures.rows();
            Map.of(
                            "read",
                            rows.read(),
                            "filtered",
                            rows.filtered(),
                            "errors",
                            rows.errors(),
                            "merged",
                            rows.merged(),
                            "generated",
                            rows.generated(),
                            "written",
                            rows.written())
                    .forEach((kind, count) -> add("rows", dtp.and("kind", kind), count.doubleValue()));
        }
    }

    private static long sum(SharedBuffers buffers, ToLongFunction<SharedBuffers.Summary> figure) {
        return buffers.list().stream().mapToLong(figure).sum();
    }

    private void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder("loadstone." + name, value).description(description).register(meters);
    }

    private void time(String name, String description, Tags tags, double millis) {
        Timer.builder("loadstone." + name)
                .description(description)
                .tags(tags)
                .register(meters)
                .record(Duration.ofNanos(Math.round(millis * 1e6)));
    }

    private void add(String name, Tags tags, double amount) {
        meters.counter("loadstone." + name, tags).increment(amount);
    }
}
