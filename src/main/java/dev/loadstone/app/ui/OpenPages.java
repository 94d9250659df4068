package dev.loadstone.app.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.server.VaadinSessionState;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.SessionsEnded;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.springframework.security.web.context.HttpSessionSecurityContextRepository;
import org.springframework.transaction.event.TransactionalEventListener;

/** Knows whose pages are open, and ends them with their user's sessions. A page that only gets pushes sends no request. */
@org.springframework.stereotype.Component
public class OpenPages {
    private final Map<UI, String> users = new ConcurrentHashMap<>();

    /** Notes the page as the current user's, for as long as the layout is in it. */
    void register(Component layout) {
        String user = CurrentUser.name();
        layout.addAttachListener(attached -> users.put(attached.getUI(), user));
        layout.addDetachListener(detached -> users.remove(detached.getUI()));
    }

    @TransactionalEventListener
    void end(SessionsEnded ended) {
        users.entrySet().stream()
                .filter(page -> page.getValue().equals(ended.user()))
                .map(page -> page.getKey().getSession())
                .filter(Objects::nonNull)
                .distinct()
                .forEach(session -> {
                    Future<?> unused = session.access(() -> end(session));
                });
    }

    /**
     * The session loses its user and its pages their content, so that nothing depends on the browser's leaving them.
     * Invalidating it would cut the push connection before the browser has heard.
     */
    private static void end(VaadinSession session) {
        if (session.getState() != VaadinSessionState.OPEN) {
            return;
        }
        for (UI page : session.getUIs()) {
            // UI.removeAll() would leave the route's layout.
            page.getChildren().toList().forEach(child -> child.getElement().removeFromParent());
            page.getPage().setLocation(LoginView.AFTER_CHANGE_OF_ACCOUNT);
        }
        session.getSession().removeAttribute(HttpSessionSecurityContextRepository.SPRING_SECURITY_CONTEXT_KEY);
    }
}
