package dev.loadstone.service.catalog;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Tells screens that a draft or the active model has changed. */
@Component
public class CatalogEvents {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** The listener runs on the writer's thread, after the commit, so it should only note it. The result unsubscribes. */
    public Runnable subscribe(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    @EventListener(ModelChange.class)
    void announce() {
        listeners.forEach(Runnable::run);
    }
}
