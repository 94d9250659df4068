package dev.loadstone.service.dashboard;

import dev.loadstone.engine.figures.Figures;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * When a running request should end.
 *
 * @param slots the packages that the server runs at once
 * @param earlier the DTP's last green runs
 */
record Forecast(RequestSummary request, int slots, List<RunMeasures> earlier) {
    /** Empty while it is queued, if there is nothing to go by, and once it has outlasted what there was. */
    Optional<Instant> end(Instant now) {
        if (request.status() != RequestStatus.RUNNING) {
            return Optional.empty();
        }
        Instant end;
        if (request.publishingAt() != null) {
            end = plus(request.publishingAt(), activationMillis(1));
        } else if (request.estimatedRows() > 0 && request.progress() > 0) {
            end = plus(now, packageMillisLeft() + activationMillis(request.progress()));
        } else {
            end = plus(
                    now.minus(request.workedUntil(now)),
                    earlier.isEmpty() ? 0 : RunMeasures.median(earlier, RunMeasures::millis));
        }
        return Optional.of(end).filter(now::isBefore);
    }

    /** By the packages' own times. The clock would also count planning. */
    private double packageMillisLeft() {
        Figures done = request.totals();
        double share = request.progress();
        double workLeft = (done.millis().total() + done.waitMillis()) * (1 - share) / share;
        double packagesLeft = done.packages() * (1 - share) / share;
        RequestSettings settings = request.settings();
        int atOnce = settings.engine() == DtpDefinition.Engine.EMBEDDED
                ? Math.min(slots, settings.workers())
                : settings.workers();
        return workLeft / Math.max(1, Math.min(packagesLeft, atOnce));
    }

    /** For all rows, of which this share has been read. */
    private double activationMillis(double share) {
        List<RunMeasures> withRows =
                earlier.stream().filter(run -> run.rows() > 0).toList();
        double perRow = withRows.isEmpty()
                ? 0
                : RunMeasures.median(withRows, run -> run.step(RunMeasures.ACTIVATION) / run.rows());
        return perRow * request.totals().rows().read() / share;
    }

    private static Instant plus(Instant moment, double millis) {
        return moment.plusMillis(Math.round(millis));
    }
}
