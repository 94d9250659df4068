package dev.loadstone.abap.runtime.host;

import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds routines to their {@link Budget}. A loop pass only reads a counter that a timer advances; time, memory and
 * cancellation are looked at when it has moved, however long or short the passes are.
 */
public final class BudgetMeter {
    private static final long BEAT_MILLIS = 10;
    private static final long LARGE_BYTES = 1 << 20;
    private static final int MEASURING_SHARE = 50;
    private static final long LONGEST_PAUSE_NANOS = 50_000_000;
    private static final AtomicInteger BEAT = new AtomicInteger();
    private static final ThreadLocal<WeakReference<@Nullable BudgetMeter>> ACTIVE =
            ThreadLocal.withInitial(() -> new WeakReference<>(null));

    /** Unlike a {@code Timer}, it goes on when the system's clock is set back. */
    @SuppressWarnings("UnusedVariable") // It beats for as long as the JVM runs.
    private static final Future<?> BEATING = Executors.newSingleThreadScheduledExecutor(
                    Thread.ofPlatform().name("routine-budgets").daemon().factory())
            .scheduleWithFixedDelay(BEAT::incrementAndGet, BEAT_MILLIS, BEAT_MILLIS, TimeUnit.MILLISECONDS);

    private final RoutineHost host;
    private final LongSupplier footprint;
    private int beatSeen;
    private long startedNanos;
    private long nextMeasureNanos;
    private long givenBytes;

    public BudgetMeter(RoutineHost host, LongSupplier footprint) {
        this.host = host;
        this.footprint = footprint;
        restart();
    }

    /** Starts the budget of a package anew. */
    public void restart() {
        startedNanos = System.nanoTime();
        nextMeasureNanos = startedNanos;
        givenBytes = 0;
    }

    /** Makes this the meter of the thread, and leaves the rows that the routine is given out of its budget. */
    public void activate(long packageBytes) {
        ACTIVE.set(new WeakReference<>(this));
        givenBytes = Math.max(givenBytes, packageBytes);
    }

    public static void deactivate() {
        ACTIVE.remove();
    }

    public void tick() {
        if (beatSeen != BEAT.get()) {
            check();
        }
    }

    /** The routine can be cancelled meanwhile. A pause that would outlast its time ends it at once. */
    public void pause(Duration length) {
        long begin = System.nanoTime();
        Duration allowed = host.budget().time();
        if (length.compareTo(allowed.minusNanos(begin - startedNanos)) > 0) {
            throw AbapException.fatal("WAIT would outlast the routine's " + allowed.toSeconds() + " seconds of time");
        }
        while (System.nanoTime() - begin < length.toNanos()) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(BEAT_MILLIS));
            tick();
        }
    }

    /** For long work that has no {@code Run} at hand. */
    public static void tickActive() {
        BudgetMeter meter = ACTIVE.get().get();
        if (meter != null) {
            meter.tick();
        }
    }

    /** Must precede an allocation whose size the program decides. */
    public static void reserve(long bytes) {
        BudgetMeter meter = bytes < LARGE_BYTES ? null : ACTIVE.get().get();
        if (meter != null) {
            meter.tick();
            meter.measure(bytes);
        }
    }

    private void check() {
        beatSeen = BEAT.get();
        if (host.isCancelled()) {
            throw AbapException.fatal("The routine was cancelled");
        }
        long now = System.nanoTime();
        Duration allowed = host.budget().time();
        if (now - startedNanos > allowed.toNanos()) {
            throw AbapException.fatal(
                    "The routine was ended after its " + allowed.toSeconds() + " seconds of time; is a loop endless?");
        }
        if (now - nextMeasureNanos >= 0) {
            measure(0);
            long spent = System.nanoTime() - now;
            // Measuring must stay a small part of the work, and yet come often enough to see a table explode.
            nextMeasureNanos = now + Math.max(4 * spent, Math.min(spent * MEASURING_SHARE, LONGEST_PAUSE_NANOS));
        }
    }

    private void measure(long wantedBytes) {
        long allowed = host.budget().memoryBytes();
        if (wantedBytes > Integer.MAX_VALUE / 2 || footprint.getAsLong() + wantedBytes - givenBytes > allowed) {
            throw AbapException.fatal("The routine was ended because it needs more than its " + (allowed >> 20)
                    + " MB of memory; does a table or a string grow without end?");
        }
    }
}
