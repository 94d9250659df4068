package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.UI;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.ServerPulse;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.Schedulers;
import dev.loadstone.service.catalog.CatalogEvents;
import dev.loadstone.service.chain.ChainEvents;
import dev.loadstone.service.request.RequestEvents;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/** Pushes changes of requests to open screens. However fast packages end, a screen is refreshed a few times a second at most. */
@Component
public class LiveUpdates {
    private static final Duration PAUSE = Duration.ofMillis(400);

    /** Nothing announces a discarded error row, deleted rows or the passing of time. */
    private static final int BEATS_PER_REFRESH = 5;

    private final ServerPulse pulse;
    private final RequestEvents events;
    private final ChainEvents chainEvents;
    private final CatalogEvents catalogEvents;
    private final ThreadPoolTaskScheduler timer = Schedulers.named("screen-updates");

    LiveUpdates(RequestEvents events, ChainEvents chainEvents, CatalogEvents catalogEvents, ServerPulse pulse) {
        this.catalogEvents = catalogEvents;
        this.pulse = pulse;
        this.chainEvents = chainEvents;
        this.events = events;
    }

    /** Refreshes the component after any change to any request, for as long as it is attached. */
    public void follow(com.vaadin.flow.component.Component component, Runnable refresh) {
        follow(component, request -> true, () -> {
            refresh.run();
            return false;
        });
    }

    /** Follows some requests only. A refresh that returns true is repeated even if nothing happens, so that clocks run. */
    void follow(com.vaadin.flow.component.Component component, LongPredicate concerns, BooleanSupplier refresh) {
        follow(
                component,
                refresh,
                changed -> events.subscribe(request -> {
                    if (concerns.test(request)) {
                        changed.run();
                    }
                }));
    }

    /** Follows the runs and the readiness of some chains, in the same way. */
    public void followChains(
            com.vaadin.flow.component.Component component, Predicate<Name> concerns, BooleanSupplier refresh) {
        follow(component, refresh, changed -> {
            AtomicInteger beats = new AtomicInteger();
            List<RequestEvents.Subscription> both = List.of(
                    chainEvents.subscribe(chain -> {
                        if (concerns.test(chain)) {
                            changed.run();
                        }
                    }),
                    pulse.subscribe(() -> {
                        if (beats.incrementAndGet() % BEATS_PER_REFRESH == 0) {
                            changed.run();
                        }
                    }));
            return () -> both.forEach(RequestEvents.Subscription::close);
        });
    }

    /** Refreshes the component after any change to a draft or to the active model. */
    public void followModel(com.vaadin.flow.component.Component component, Runnable refresh) {
        BooleanSupplier once = () -> {
            refresh.run();
            return false;
        };
        follow(component, once, changed -> catalogEvents.subscribe(changed)::run);
    }

    private void follow(
            com.vaadin.flow.component.Component component,
            BooleanSupplier refresh,
            Function<Runnable, RequestEvents.Subscription> subscribe) {
        component.addAttachListener(attached -> {
            Follower follower = new Follower(attached.getUI(), refresh);
            RequestEvents.Subscription subscription = subscribe.apply(follower::refreshSoon);
            component.addDetachListener(detached -> {
                detached.unregisterListener();
                subscription.close();
                follower.stopped = true;
            });
            // Something may have changed between the component's first reading and the subscription.
            follower.refreshSoon();
        });
    }

    @PreDestroy
    void stop() {
        timer.shutdown();
    }

    private final class Follower {
        private final UI ui;
        private final BooleanSupplier refresh;
        private final AtomicBoolean due = new AtomicBoolean();
        private volatile boolean stopped;

        Follower(UI ui, BooleanSupplier refresh) {
            this.ui = ui;
            this.refresh = refresh;
        }

        void refreshSoon() {
            if (due.compareAndSet(false, true)) {
                Future<?> unused = timer.schedule(
                        () -> Background.access(ui, this::refreshNow),
                        Instant.now().plus(PAUSE));
            }
        }

        private void refreshNow() {
            due.set(false);
            if (!stopped && refresh.getAsBoolean()) {
                refreshSoon();
            }
        }
    }
}
