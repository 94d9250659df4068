package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import com.vaadin.flow.server.Command;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import jakarta.annotation.PreDestroy;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Does slow work for a screen on another thread, as the same user, so that the screen keeps answering. */
@Component
public class Background {
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("screen-work").daemon().factory());

    /** The outcome is handed over in the current UI, unless that has closed. */
    public <T> void run(Supplier<T> work, Consumer<T> onResult, Consumer<Failure> onFailure) {
        UI ui = UI.getCurrent();
        String user = CurrentUser.name();
        Role role = CurrentUser.role();
        threads.execute(() -> {
            Command handOver;
            try {
                T result = CurrentUser.callAs(user, role, work);
                handOver = () -> onResult.accept(result);
            } catch (RuntimeException | OutOfMemoryError thrown) {
                Failure failure = Failure.of(thrown);
                handOver = () -> onFailure.accept(failure);
            }
            access(ui, handOver);
        });
    }

    /** Returns whether the UI was still open. */
    public static boolean access(UI ui, Command command) {
        try {
            Future<?> unused = ui.access(command);
            return true;
        } catch (UIDetachedException closed) {
            return false;
        }
    }

    @PreDestroy
    void stop() {
        threads.shutdown();
    }
}
