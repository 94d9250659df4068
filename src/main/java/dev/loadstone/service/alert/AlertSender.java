package dev.loadstone.service.alert;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.database.Retries;
import dev.loadstone.platform.database.Schedulers;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/** Delivers what is in the outbox, on a thread of its own, so that no load waits for a slow destination. */
@Component
class AlertSender {
    private static final Logger LOG = LoggerFactory.getLogger(AlertSender.class);
    private static final Duration LOOK_EVERY = Duration.ofSeconds(15);

    private final Outbox outbox;
    private final Webhooks webhooks;
    private final Mailer mailer;
    private final ThreadPoolTaskScheduler thread = Schedulers.named("alert-courier");

    AlertSender(Outbox outbox, Webhooks webhooks, Mailer mailer) {
        this.outbox = outbox;
        this.webhooks = webhooks;
        this.mailer = mailer;
    }

    @PostConstruct
    void start() {
        Schedulers.repeat(thread, LOOK_EVERY, this::deliverDue);
    }

    void raise(Alert alert) {
        outbox.add(alert);
        thread.execute(this::deliverDue);
    }

    private void deliverDue() {
        // A destination that is down costs one timeout in a round, however many alerts wait for it.
        Map<Long, String> down = new HashMap<>();
        for (Delivery delivery : outbox.due()) {
            if (!Retries.attempt("deliver alert " + delivery.id(), () -> deliver(delivery, down))) {
                outbox.giveUp(delivery, "Loadstone itself failed. The server's log has the details.");
            }
        }
    }

    private void deliver(Delivery delivery, Map<Long, String> down) {
        String failure = down.computeIfAbsent(delivery.destination().id(), id -> attempt(delivery));
        if (failure == null) {
            outbox.delivered(delivery);
        } else {
            outbox.failed(delivery, failure);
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
        thread.shutdown();
    }
}
