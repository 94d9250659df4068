package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.service.request.RequestStatus;

/** How a request's status is shown. */
public record StatusLook(Tone tone, VaadinIcon icon, String word) {
    public static StatusLook of(RequestStatus status) {
        return switch (status) {
            case QUEUED -> new StatusLook(Tone.NEUTRAL, VaadinIcon.HOURGLASS, "Queued");
            case RUNNING -> new StatusLook(Tone.ACTIVE, Tone.ACTIVE.icon(), "Running");
            case GREEN -> new StatusLook(Tone.POSITIVE, Tone.POSITIVE.icon(), "Green");
            case RED -> new StatusLook(Tone.NEGATIVE, Tone.NEGATIVE.icon(), "Red");
            case CANCELLED -> new StatusLook(Tone.CAUTION, VaadinIcon.BAN, "Cancelled");
            case ROLLED_BACK -> new StatusLook(Tone.NEUTRAL, VaadinIcon.ARROW_BACKWARD, "Rolled back");
        };
    }

    public StatusBadge badge() {
        return new StatusBadge(tone, icon, word);
    }
}
