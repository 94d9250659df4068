package dev.loadstone.app.ui.parts;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.platform.database.Schedulers;
import dev.loadstone.service.request.RequestEvents;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/** Beats for as long as the server reaches its database. A page that hears no beat knows that it is not live. */
@Component
public class ServerPulse {
    public static final Duration EVERY = Duration.ofSeconds(2);

    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final ThreadPoolTaskScheduler timer = Schedulers.named("pulse");
    private final ConnectionSource database;

    ServerPulse(ConnectionSource database) {
        this.database = database;
    }

    @PostConstruct
    void start() {
        Schedulers.repeat(timer, EVERY, this::beat);
    }

    /** The listener should only note the beat and return. */
    public RequestEvents.Subscription subscribe(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    void beat() {
        if (!listeners.isEmpty()) {
            database.inTransaction(connection -> Jdbc.number(connection, "SELECT 1"));
            listeners.forEach(Runnable::run);
        }
    }

    @PreDestroy
    void stop() {
        timer.shutdown();
    }
}
