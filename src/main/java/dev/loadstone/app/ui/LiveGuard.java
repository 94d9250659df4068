package dev.loadstone.app.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.ServerPulse;
import dev.loadstone.service.request.RequestEvents;
import java.time.Instant;

/**
 * Marks the page as not live when the server's pulse stays away. The pulse takes the way of every other update, so it
 * is missed whatever has failed: the server, its database, the network or the session.
 */
@Tag("ls-live-guard")
@JsModule("context://assets/live-guard.js")
final class LiveGuard extends Component {
    private static final int MISSED_BEATS = 3;

    LiveGuard(ServerPulse pulse) {
        getElement().setProperty("patience", (double) ServerPulse.EVERY.toMillis() * MISSED_BEATS);
        showBeat();
        addAttachListener(attached -> {
            RequestEvents.Subscription subscription =
                    pulse.subscribe(() -> Background.access(attached.getUI(), this::showBeat));
            addDetachListener(detached -> {
                detached.unregisterListener();
                subscription.close();
            });
        });
    }

    private void showBeat() {
        getElement().setProperty("beat", Formats.time(Instant.now()));
    }
}
