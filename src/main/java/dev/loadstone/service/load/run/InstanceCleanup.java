package dev.loadstone.service.load.run;

import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.service.request.RequestEnded;
import dev.loadstone.service.request.RequestRolledBack;
import dev.loadstone.service.request.RequestStatus;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Ends the instances of areas that a request wrote once it is not green, since its input will be loaded again. */
@Component
class InstanceCleanup {
    private final SharedBuffers buffers;

    InstanceCleanup(SharedBuffers buffers) {
        this.buffers = buffers;
    }

    @EventListener
    void onEnd(RequestEnded ended) {
        if (ended.request().status() != RequestStatus.GREEN) {
            buffers.discardInstances(ended.request().id());
        }
    }

    @EventListener
    void onRollback(RequestRolledBack rolledBack) {
        buffers.discardInstances(rolledBack.request().id());
    }
}
