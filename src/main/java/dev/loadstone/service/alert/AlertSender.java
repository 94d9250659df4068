package dev.loadstone.service.alert;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.database.Timers;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Delivers what is in the outbox, on a thread of its own, so that no load waits for a slow destination. */
@Component
class AlertSender {
    private static final Logger LOG = LoggerFactory.getLogger(AlertSender.class);
    private static final long LOOK_EVERY_SECONDS = 15;

    private final Outbox outbox;
    private final Webhooks webhooks;
    private final Mailer mailer;
    private final ScheduledExecutorService thread = Timers.named("alert-courier");

    AlertSender(Outbox outbox, Webhooks webhooks, Mailer mailer) {
        this.outbox = outbox;
        this.webhooks = webhooks;
        this.mailer = mailer;
    }

    @PostConstruct
    void start() {
        Future<?> unused = thread.scheduleWithFixedDelay(
                this::deliverDue, LOOK_EVERY_SECONDS, LOOK_EVERY_SECONDS, TimeUnit.SECONDS);
    }

    void raise(Alert alert) {
        outbox.add(alert);
        if (!thread.isShutdown()) {
            thread.execute(this::deliverDue);
        }
    }

    private void deliverDue() {
        try {
            // A destination that is down costs one timeout in a round, however many alerts wait for it.
            Map<Long, String> down = new HashMap<>();
            for (Delivery delivery : outbox.due()) {
                String failure = down.computeIfAbsent(delivery.destination().id(), id -> attempt(delivery));
                if (failure == null) {
                    outbox.delivered(delivery);
                } else {
                    outbox.failed(delivery, failure);
                }
            }
        } catch (RuntimeException failure) {
            LOG.warn("Alerts stay in the outbox for now: {}", failure.getMessage());
        }
    }

    /** Returns why it failed, if it did. */
    private @Nullable String attempt(Delivery delivery) {
        try {
            send(delivery.destination(), delivery.alert());
            return null;
        } catch (Refusal refusal) {
            LOG.warn("An alert did not reach {}: {}", delivery.destination().label(), refusal.getMessage());
            return String.valueOf(refusal.getMessage());
        }
    }

    void send(AlertDestination destination, Alert alert) {
        switch (destination.channel()) {
            case WEBHOOK -> webhooks.post(destination.address(), alert);
            case MAIL -> mailer.send(destination.address(), alert);
        }
    }

    @PreDestroy
    void stop() {
        thread.shutdownNow();
    }
}
