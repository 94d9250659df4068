package dev.loadstone.service.load.state;

import dev.loadstone.data.source.PackageBytes;
import java.util.concurrent.Semaphore;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * The server's capacity. A worker holds a slot for one package and then queues again, so simultaneous loads take
 * turns and the browser stays responsive.
 */
@Component
public class WorkerSlots {

    private final int capacity;
    private final Semaphore free;

    WorkerSlots(@Value("${loadstone.worker-slots:0}") int configured) {
        capacity = configured > 0 ? configured : PackageBytes.WORKERS;
        free = new Semaphore(capacity, true);
    }

    public int capacity() {
        return capacity;
    }

    public int inUse() {
        return capacity - free.availablePermits();
    }

    public int waiting() {
        return free.getQueueLength();
    }

    /** Waits in turn, until a slot is free or the request is stopped. */
    public void take(StopSignal signal) {
        take(signal, 1);
    }

    /** For a package that needs the memory of several workers. */
    public void take(StopSignal signal, int slots) {
        StoppableWait.untilStopped(signal, () -> {
            free.acquire(Math.min(slots, capacity));
            return true;
        });
    }

    public void giveBack() {
        giveBack(1);
    }

    public void giveBack(int slots) {
        free.release(Math.min(slots, capacity));
    }
}
