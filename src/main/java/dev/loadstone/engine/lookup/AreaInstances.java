package dev.loadstone.engine.lookup;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.abap.query.ReadFailure;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The server's instances of areas, which share the memory of the buffers and are guarded by their monitor. */
final class AreaInstances {
    private final SharedBuffers buffers;
    /** What later loads may get, least recently taken first. */
    private final Map<InstanceName, KeptInstance> offered = new LinkedHashMap<>();

    private final Map<KeptInstance, Integer> loads = new HashMap<>();
    /** By request: what its routines wrote, between its last package and its publication. */
    private final Map<Long, List<Draft>> prepared = new HashMap<>();

    private final LoadingCache<InstanceName, Lock> buildLocks =
            Caffeine.newBuilder().weakValues().build(name -> new ReentrantLock());

    /**
     * A version that only its load sees yet.
     *
     * @param base the server's version that it is an update of
     */
    record Draft(KeptInstance kept, @Nullable KeptInstance base) {}

    AreaInstances(SharedBuffers buffers) {
        this.buffers = buffers;
    }

    /** Held by the worker that builds the instance, while those of all loads wait. */
    Lock buildLock(InstanceName name) {
        return buildLocks.get(name);
    }

    /** The latest version, which stays in memory until it is released. */
    @Nullable
    KeptInstance acquire(InstanceName name) {
        synchronized (buffers) {
            KeptInstance kept = offered.remove(name);
            if (kept != null) {
                offered.put(name, kept);
                loads.merge(kept, 1, Integer::sum);
            }
            return kept;
        }
    }

    /** A new version, acquired by its load, and offered to no other yet. */
    KeptInstance add(InstanceName name, AreaContent content, KeptInstance.Basis basis) {
        synchronized (buffers) {
            KeptInstance kept = new KeptInstance(buffers.nextId(), name, content, basis);
            if (!takeMemory(kept)) {
                throw new ReadFailure("The instance of %s needs %,d MB, more than is free of the buffers' %,d MB."
                        .formatted(name, (content.bytes() >> 20) + 1, buffers.maxBytes() >> 20));
            }
            loads.put(kept, 1);
            return kept;
        }
    }

    void offer(KeptInstance kept) {
        synchronized (buffers) {
            KeptInstance latest = offered.remove(kept.name());
            if (latest != null) {
                dropIfUnused(latest);
            }
            offered.put(kept.name(), kept);
        }
    }

    /** Whether offering an update of the base would lose what another load has written. */
    boolean isReplaced(@Nullable KeptInstance base) {
        synchronized (buffers) {
            return base != null && !offered.getOrDefault(base.name(), base).equals(base);
        }
    }

    /** Keeps the drafts, in place of those of an earlier attempt, until they are published or discarded. */
    void prepare(long request, List<Draft> drafts) {
        synchronized (buffers) {
            releasePrepared(request);
            if (!drafts.isEmpty()) {
                drafts.forEach(draft -> loads.merge(draft.kept(), 1, Integer::sum));
                prepared.put(request, drafts);
            }
        }
    }

    /** Offers all of the request's drafts or none. An update ends with its base, if that has been freed. */
    void publish(long request) {
        synchronized (buffers) {
            List<Draft> drafts = prepared.getOrDefault(request, List.of());
            for (Draft draft : drafts) {
                if (isReplaced(draft.base())) {
                    throw new ReadFailure("Another load has changed %s since this one read it. Load again."
                            .formatted(draft.kept().name()));
                }
            }
            drafts.stream()
                    .filter(draft -> draft.base() == null
                            || offered.containsKey(draft.kept().name()))
                    .forEach(draft -> offer(draft.kept()));
            releasePrepared(request);
        }
    }

    void discard(long request) {
        synchronized (buffers) {
            releasePrepared(request);
            withdraw(kept -> kept.basis().requests().contains(request));
        }
    }

    private void releasePrepared(long request) {
        prepared.getOrDefault(request, List.of()).forEach(draft -> release(draft.kept()));
        prepared.remove(request);
    }

    /** Counts the indexes that the load has built on it. If they do not fit, later loads do without the instance. */
    void release(KeptInstance kept) {
        synchronized (buffers) {
            if (!takeMemory(kept)) {
                offered.remove(kept.name(), kept);
            }
            loads.computeIfPresent(kept, (same, count) -> count > 1 ? count - 1 : null);
            dropIfUnused(kept);
        }
    }

    /** Returns whether there was any. Loads that have one keep it to their end. */
    boolean withdraw(Predicate<KeptInstance> which) {
        synchronized (buffers) {
            List<KeptInstance> withdrawn =
                    offered.values().stream().filter(which).toList();
            for (KeptInstance kept : withdrawn) {
                offered.remove(kept.name());
                dropIfUnused(kept);
            }
            return !withdrawn.isEmpty();
        }
    }

    /** Drops instances that no load is using, if that frees so much. Those that a builder can make again go first. */
    void makeRoom(long bytes) {
        synchronized (buffers) {
            List<KeptInstance> idle = offered.values().stream()
                    .filter(kept -> !loads.containsKey(kept))
                    .sorted(Comparator.comparing(kept -> !kept.content().isBuilt()))
                    .toList();
            if (idle.stream().mapToLong(KeptInstance::takenBytes).sum() < bytes) {
                return;
            }
            long freed = 0;
            for (int index = 0; freed < bytes; index++) {
                KeptInstance kept = idle.get(index);
                offered.remove(kept.name());
                dropIfUnused(kept);
                freed += kept.takenBytes();
            }
        }
    }

    Optional<AreaContent> content(long id) {
        synchronized (buffers) {
            return offered.values().stream()
                    .filter(kept -> kept.id() == id)
                    .map(KeptInstance::content)
                    .findAny();
        }
    }

    List<InstanceName> names() {
        synchronized (buffers) {
            return List.copyOf(offered.keySet());
        }
    }

    List<SharedBuffers.Summary> list() {
        synchronized (buffers) {
            return offered.values().stream()
                    .map(kept -> kept.summary(loads.getOrDefault(kept, 0)))
                    .toList();
        }
    }

    private boolean takeMemory(KeptInstance kept) {
        long more = kept.content().bytes() - kept.takenBytes();
        boolean fits = buffers.allowance().take(more);
        kept.addTakenBytes(fits ? more : 0);
        return fits;
    }

    private void dropIfUnused(KeptInstance kept) {
        if (!loads.containsKey(kept) && !kept.equals(offered.get(kept.name()))) {
            buffers.allowance().giveBack(kept.takenBytes());
        }
    }
}
