package dev.loadstone.service.load.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.service.request.RequestStatus;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

class WorkerSlotsTest {
    private final WorkerSlots slots = new WorkerSlots(1);

    private CompletableFuture<Void> queue(StopSignal signal, Runnable work) {
        CompletableFuture<Void> worker = CompletableFuture.runAsync(
                () -> {
                    slots.take(signal);
                    work.run();
                    slots.giveBack();
                },
                task -> new Thread(task).start());
        Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> slots.waiting() == 1);
        return worker;
    }

    @Test
    void aLoadThatAsksAgainQueuesBehindThoseThatWait() {
        List<String> turns = new CopyOnWriteArrayList<>();
        slots.take(new StopSignal());
        CompletableFuture<Void> other = queue(new StopSignal(), () -> turns.add("other"));

        slots.giveBack();
        slots.take(new StopSignal());

        assertThat(turns).containsExactly("other");
        other.join();
    }

    @Test
    void aCancelEndsTheWaitAndTakesNoSlot() {
        StopSignal signal = new StopSignal();
        slots.take(new StopSignal());
        CompletableFuture<Void> waiting = queue(signal, () -> {});

        signal.stop(RequestStatus.CANCELLED, LoadMessage.plain("W", "Cancelled"));

        assertThatThrownBy(waiting::join).hasCauseInstanceOf(CancellationException.class);
        slots.giveBack();
        assertThat(slots.inUse()).isZero();
    }
}
