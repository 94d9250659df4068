package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.chain.StepStatus;
import dev.loadstone.service.request.RequestStatus;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How the states of chains and steps are shown. */
public final class ChainLooks {
    private ChainLooks() {}

    public static StatusLook of(Readiness.State state) {
        return switch (state) {
            case READY -> new StatusLook(Tone.POSITIVE, Tone.POSITIVE.icon(), "Ready");
            case RUNNING -> StatusLook.of(RequestStatus.RUNNING);
            case LATE -> new StatusLook(Tone.CAUTION, VaadinIcon.ALARM, "Late");
            case FAILED -> new StatusLook(Tone.NEGATIVE, Tone.NEGATIVE.icon(), "Failed");
            case NOT_RUN -> new StatusLook(Tone.NEUTRAL, VaadinIcon.HOURGLASS, "Not run");
        };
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

    static String startedBy(ChainRun run) {
        return run.scheduledFor() == null ? run.startedBy() : "the schedule";
    }
}
