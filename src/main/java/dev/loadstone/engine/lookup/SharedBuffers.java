package dev.loadstone.engine.lookup;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.loadstone.abap.query.AreaContent;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The server's memory for whole stores. Buffers that loads are using come first; what is left keeps buffers for later
 * loads. A buffer belongs to one version of its store, so it is never stale, only no longer asked for.
 */
public final class SharedBuffers {
    private static final int BYTES_PER_WEIGHT = 16;

    private final long maxBytes;
    private final long maxResultBytes;
    private final MemoryBudget packageAllowance;
    private final Cache<WholeBuffer.Identity, WholeBuffer> idle;
    private final Map<WholeBuffer.Identity, WholeBuffer> inUse = new HashMap<>();
    private final Map<WholeBuffer, Integer> users = new HashMap<>();
    private final AreaInstances areas = new AreaInstances(this);
    private long bytesInUse;
    private long lastId;

    private final MemoryBudget allowance = new MemoryBudget() {
        @Override
        public boolean take(long bytes) {
            return changeBytesInUse(bytes);
        }

        @Override
        public void giveBack(long bytes) {
            changeBytesInUse(-bytes);
        }
    };

    /**
     * A buffer, or an instance of an area. The version of several stores is their latest.
     *
     * @param store for an instance, the name of its area
     */
    public record Summary(
            long id,
            String store,
            BufferContents contents,
            long version,
            long rows,
            long bytes,
            long hits,
            boolean inUse,
            @Nullable OfArea area) {}

    /**
     * What only an instance of an area has.
     *
     * @param stores those that it was made from
     * @param readers the running loads that have it
     */
    public record OfArea(String instance, List<String> stores, Instant madeAt, int readers, long reads) {}

    public SharedBuffers(long maxBytes) {
        this(maxBytes, quarterOfHeap(), quarterOfHeap());
    }

    /** All running packages together may buffer {@code packageBytes} more. */
    SharedBuffers(long maxBytes, long packageBytes, long maxResultBytes) {
        this.maxBytes = maxBytes;
        this.maxResultBytes = maxResultBytes;
        packageAllowance = MemoryBudget.of(packageBytes);
        idle = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(maxBytes / BYTES_PER_WEIGHT)
                .weigher((WholeBuffer.Identity identity, WholeBuffer buffer) ->
                        (int) Math.min(Integer.MAX_VALUE, buffer.bytes() / BYTES_PER_WEIGHT + 1))
                .build();
    }

    /** With a quarter of the heap. */
    public static SharedBuffers ofHeap() {
        return new SharedBuffers(quarterOfHeap());
    }

    private static long quarterOfHeap() {
        return Runtime.getRuntime().maxMemory() / 4;
    }

    public long maxBytes() {
        return maxBytes;
    }

    /** The buffers that outlive a load, oldest first. */
    public synchronized List<Summary> list() {
        Stream<Summary> buffers = Stream.concat(idle.asMap().values().stream(), inUse.values().stream())
                .filter(buffer -> buffer.isFilled() && buffer.identity().owner() == null)
                .map(buffer -> buffer.summary(users.containsKey(buffer)));
        return Stream.concat(buffers, areas.list().stream())
                .sorted(Comparator.comparingLong(Summary::id))
                .toList();
    }

    /** False if there is no such buffer. A load that is using it goes on to its end, and then the memory is free. */
    public synchronized boolean free(long id) {
        return idle.asMap().values().removeIf(buffer -> buffer.id() == id)
                || areas.withdraw(instance -> instance.id() == id)
                || inUse.values()
                        .removeIf(
                                buffer -> buffer.id() == id && buffer.identity().owner() == null);
    }

    public synchronized void freeAll() {
        list().forEach(summary -> free(summary.id()));
    }

    public Optional<AreaContent> instance(long id) {
        return areas.content(id);
    }

    /** Lets later loads have the instances that the request wrote. It fails if that would lose another load's update. */
    public void publishInstances(long request) {
        areas.publish(request);
    }

    /** Ends the instances that hold what the request wrote. */
    public void discardInstances(long request) {
        areas.discard(request);
    }

    AreaInstances areas() {
        return areas;
    }

    synchronized long nextId() {
        return ++lastId;
    }

    MemoryBudget allowance() {
        return allowance;
    }

    MemoryBudget packageAllowance() {
        return packageAllowance;
    }

    /** For the rows that one execution of a SELECT gives. */
    long maxResultBytes() {
        return maxResultBytes;
    }

    synchronized boolean holds(WholeBuffer.Identity identity) {
        return inUse.containsKey(identity) || idle.asMap().containsKey(identity);
    }

    /** The buffer, filled or not, which stays in memory until it is released. */
    synchronized WholeBuffer acquire(WholeBuffer.Identity identity) {
        idle.asMap().keySet().removeIf(other -> supersedes(identity, other));
        WholeBuffer buffer = inUse.computeIfAbsent(identity, this::wakeOrCreate);
        users.merge(buffer, 1, Integer::sum);
        return buffer;
    }

    synchronized void release(WholeBuffer buffer) {
        if (users.merge(buffer, -1, Integer::sum) > 0) {
            return;
        }
        users.remove(buffer);
        changeBytesInUse(-buffer.bytes());
        WholeBuffer.Identity identity = buffer.identity();
        if (inUse.remove(identity, buffer) && buffer.isFilled() && identity.owner() == null) {
            idle.put(identity, buffer);
        }
    }

    private WholeBuffer wakeOrCreate(WholeBuffer.Identity identity) {
        WholeBuffer kept = idle.asMap().remove(identity);
        return kept != null && changeBytesInUse(kept.bytes()) ? kept : new WholeBuffer(nextId(), identity);
    }

    private synchronized boolean changeBytesInUse(long bytes) {
        if (bytesInUse + bytes > maxBytes) {
            areas.makeRoom(bytesInUse + bytes - maxBytes);
        }
        if (bytesInUse + bytes > maxBytes) {
            return false;
        }
        bytesInUse += bytes;
        idle.policy().eviction().orElseThrow().setMaximum((maxBytes - bytesInUse) / BYTES_PER_WEIGHT);
        return true;
    }

    private static boolean supersedes(WholeBuffer.Identity newer, WholeBuffer.Identity older) {
        return older.versions().entrySet().stream()
                .anyMatch(entry -> newer.versions().getOrDefault(entry.getKey(), Long.MIN_VALUE) > entry.getValue());
    }
}
