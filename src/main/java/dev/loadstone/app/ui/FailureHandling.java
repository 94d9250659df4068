package dev.loadstone.app.ui;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import dev.loadstone.app.ui.parts.Notices;
import org.springframework.stereotype.Component;

/** Shows whatever a listener throws as a message, so that screens can call services without catching anything. */
@Component
class FailureHandling implements VaadinServiceInitListener {
    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource()
                .addSessionInitListener(
                        start -> start.getSession().setErrorHandler(error -> Notices.failure(error.getThrowable())));
    }
}
