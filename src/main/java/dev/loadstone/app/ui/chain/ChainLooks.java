package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.ChainStep;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.chain.StepStatus;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How the states of chains and steps are shown. */
public final class ChainLooks {
    private ChainLooks() {}

    public static StatusLook of(Readiness readiness) {
        Tone ready = readiness.data().openErrors().isEmpty() ? Tone.POSITIVE : Tone.CAUTION;
        return switch (readiness.state()) {
            case READY -> new StatusLook(ready, ready.icon(), "Ready");
            case INCOMPLETE -> new StatusLook(Tone.CAUTION, Tone.CAUTION.icon(), "Incomplete");
            case RUNNING -> StatusLook.of(RequestStatus.RUNNING);
            case LATE -> new StatusLook(Tone.CAUTION, VaadinIcon.ALARM, "Late");
            case FAILED -> new StatusLook(Tone.NEGATIVE, Tone.NEGATIVE.icon(), "Failed");
            case NOT_RUN -> new StatusLook(Tone.NEUTRAL, VaadinIcon.HOURGLASS, "Not run");
        };
    }

    /** A step does not look green once its rows are gone. */
    static StatusLook of(ChainStep step, @Nullable RequestSummary request) {
        return step.status() == StepStatus.GREEN && request != null && request.status() == RequestStatus.ROLLED_BACK
                ? StatusLook.of(request.status())
                : of(step.status());
    }

    static StatusLook of(StepStatus status) {
        return switch (status) {
            case WAITING -> new StatusLook(Tone.NEUTRAL, VaadinIcon.HOURGLASS, "Waiting");
            case RUNNING -> StatusLook.of(RequestStatus.RUNNING);
            case GREEN -> StatusLook.of(RequestStatus.GREEN);
            case RED -> StatusLook.of(RequestStatus.RED);
            case CANCELLED -> StatusLook.of(RequestStatus.CANCELLED);
            case SKIPPED -> new StatusLook(Tone.NEUTRAL, VaadinIcon.STEP_FORWARD, "Skipped");
        };
    }

    static String time(@Nullable Instant time) {
        return time == null ? Formats.NONE : Formats.minute(time);
    }

    static String onTime(Readiness.OnTime onTime) {
        return onTime.deadlines() == 0 ? Formats.NONE : onTime.met() + " of " + onTime.deadlines();
    }

    /** The step's reason, or else what a green step would hide. */
    static String remark(ChainStep step, @Nullable RequestSummary request) {
        if (!step.reason().isEmpty() || request == null) {
            return step.reason();
        }
        if (request.rolledBackAt() != null) {
            return "Its request has been rolled back since.";
        }
        long errors = request.totals().rows().errors();
        return errors == 0 ? "" : Formats.count(errors, "row") + " went to the error stack.";
    }

    static @Nullable Long written(@Nullable RequestSummary request) {
        return request == null || request.endedUnpublished()
                ? null
                : request.totals().rows().written();
    }

    static String startedBy(ChainRun run) {
        return run.scheduledFor() == null ? run.startedBy() : "the schedule";
    }
}
