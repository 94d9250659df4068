package dev.loadstone.service.chain;

import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestEvents;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Tells screens that a chain's run, one of its steps, or its readiness has changed. */
@Component
public class ChainEvents {
    private static final Logger LOG = LoggerFactory.getLogger(ChainEvents.class);

    private final List<Consumer<Name>> listeners = new CopyOnWriteArrayList<>();

    /** The listener gets the chain's name on the run's thread, after the commit. It should only note it and return. */
    public RequestEvents.Subscription subscribe(Consumer<Name> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    void announce(Name chain) {
        for (Consumer<Name> listener : listeners) {
            try {
                listener.accept(chain);
            } catch (RuntimeException failure) {
                LOG.warn("A listener failed on chain {}; the run goes on", chain, failure);
            }
        }
    }
}
