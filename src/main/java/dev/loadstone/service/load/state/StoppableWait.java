package dev.loadstone.service.load.state;

import java.util.concurrent.CancellationException;

/** A wait that a stop can end. The thread is interrupted during that wait only, never in the middle of its work. */
public final class StoppableWait {
    private final Thread thread = Thread.currentThread();
    private boolean over;

    @FunctionalInterface
    public interface Wait<T> {
        T await() throws InterruptedException;
    }

    private StoppableWait() {}

    public static <T> T untilStopped(StopSignal signal, Wait<T> wait) {
        StoppableWait waiting = new StoppableWait();
        try (StopSignal.Watch watch = signal.watch(waiting::interrupt)) {
            signal.check();
            return wait.await();
        } catch (InterruptedException stopped) {
            throw new CancellationException();
        } finally {
            waiting.end();
        }
    }

    private synchronized void interrupt() {
        if (!over) {
            thread.interrupt();
        }
    }

    private synchronized void end() {
        over = true;
        Thread.interrupted();
    }
}
