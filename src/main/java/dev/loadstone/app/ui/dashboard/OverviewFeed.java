package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.UI;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.platform.database.Schedulers;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.chain.ChainEvents;
import dev.loadstone.service.dashboard.Overview;
import dev.loadstone.service.dashboard.Overviews;
import dev.loadstone.service.request.RequestEvents;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/** Makes one overview per tick and pushes it to every open screen, so that twenty screens query no more than one. */
@Component
public class OverviewFeed {

    private static final Duration TICK = Duration.ofSeconds(1);

    /** Nothing announces a discarded error row, deleted rows, a change of the model or the passing of time. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(10);

    private final Overviews overviews;
    private final Set<Follower> followers = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean changed = new AtomicBoolean();
    private final List<RequestEvents.Subscription> subscriptions;
    private final ThreadPoolTaskScheduler timer = Schedulers.named("overview");
    private Instant due = Instant.MIN;

    OverviewFeed(Overviews overviews, RequestEvents requests, ChainEvents chains) {
        this.overviews = overviews;
        subscriptions =
                List.of(requests.subscribe(request -> changed.set(true)), chains.subscribe(chain -> changed.set(true)));
        Schedulers.repeat(timer, TICK, this::tick);
    }

    /** Shows the screen each new overview, for as long as it is attached. */
    void follow(Screen screen, Consumer<Overview> show) {
        screen.addAttachListener(attached -> {
            Follower follower = new Follower(attached.getUI(), show, new AtomicReference<>());
            followers.add(follower);
            screen.addDetachListener(detached -> {
                detached.unregisterListener();
                followers.remove(follower);
            });
            // Something may have changed since the screen's own first reading.
            changed.set(true);
        });
    }

    private void tick() {
        if (followers.isEmpty() || !(changed.getAndSet(false) || Instant.now().isAfter(due))) {
            return;
        }
        due = Instant.now().plus(LONGEST_SILENCE);
        Overview overview = CurrentUser.callAs(CurrentUser.SYSTEM, Role.VIEWER, overviews::current);
        if (!overview.loads().isEmpty()) {
            changed.set(true);
        }
        followers.removeIf(follower -> !follower.offer(overview));
    }

    @PreDestroy
    void stop() {
        timer.shutdown();
        subscriptions.forEach(RequestEvents.Subscription::close);
    }

    /** A session that is busy gets only the newest overview when it is free again. */
    private record Follower(UI ui, Consumer<Overview> show, AtomicReference<@Nullable Overview> waiting) {
        boolean offer(Overview overview) {
            return waiting.getAndSet(overview) != null
                    || Background.access(ui, () -> show.accept(Objects.requireNonNull(waiting.getAndSet(null))));
        }
    }
}
