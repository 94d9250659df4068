package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.query.AreaStore;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.locks.Lock;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One worker's way to the instances of areas. It learns which stores a build reads, and counts. For one thread. */
final class WorkerAreas implements AreaStore {
    private final LoadAreas load;
    private final ReadConnection connection;
    private final List<ReadCounters> selects = new ArrayList<>();
    private final Map<String, AreaCounters> counters = new LinkedHashMap<>();
    /** The stores behind the instances that were read: by each running build, and last by the worker's routines. */
    private final Deque<Set<Name>> behindInstances = new ArrayDeque<>(List.of(new HashSet<>()));

    private static final class AreaCounters {
        private final SortedSet<Name> stores = new TreeSet<>();
        private long reads;
        private long found;
        private long builds;
        private long waitedNanos;
    }

    WorkerAreas(LoadAreas load, ReadConnection connection) {
        this.load = load;
        this.connection = connection;
    }

    ReadCounters watch(ReadCounters select) {
        selects.add(select);
        return select;
    }

    @Override
    public @Nullable AreaContent find(InstanceName name) {
        KeptInstance kept = load.find(name, content -> !content.isBuilt(), connection);
        count(name, kept);
        return kept == null ? null : kept.content();
    }

    @Override
    public AreaContent findOrBuild(InstanceName name, Predicate<AreaContent> fits, Supplier<AreaContent> build) {
        KeptInstance kept = load.known(name);
        if (kept == null || !serves(kept, fits)) {
            // A builder that waited for another could be waited for by that one.
            boolean waits = behindInstances.size() == 1 && load.isSharing();
            kept = waits ? inTurn(name, fits, build) : takeOrBuild(name, fits, build);
        }
        count(name, kept);
        return kept.content();
    }

    /** The filter routines of one load are several programs, whose types may differ. */
    private static boolean serves(KeptInstance kept, Predicate<AreaContent> fits) {
        return !kept.content().isBuilt() || fits.test(kept.content());
    }

    private KeptInstance inTurn(InstanceName name, Predicate<AreaContent> fits, Supplier<AreaContent> build) {
        Lock turn = load.buildLock(name);
        long start = System.nanoTime();
        connection.lock(turn);
        try {
            countersOf(name).waitedNanos += System.nanoTime() - start;
            return takeOrBuild(name, fits, build);
        } finally {
            turn.unlock();
        }
    }

    private KeptInstance takeOrBuild(InstanceName name, Predicate<AreaContent> fits, Supplier<AreaContent> build) {
        KeptInstance kept = load.find(name, fits, connection);
        if (kept != null && serves(kept, fits)) {
            return kept;
        }
        countersOf(name).builds++;
        long[] before = selects.stream().mapToLong(ReadCounters::allReads).toArray();
        behindInstances.push(new HashSet<>());
        try {
            AreaContent content = build.get();
            return load.addBuilt(name, content, storesReadSince(before), connection);
        } finally {
            behindInstances.pop();
        }
    }

    @Override
    public SortedSet<String> written(String area) {
        return load.candidates(area).stream()
                .filter(name -> load.isWritten(name, connection))
                .map(InstanceName::instance)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Override
    public boolean commit(InstanceName name, AreaContent content, boolean outlivesLoad, @Nullable AreaContent base) {
        return load.addWritten(name, content, outlivesLoad, base, storesReadSince(new long[0]), connection);
    }

    @Override
    public void free(String area, @Nullable String instance) {
        load.free(area, instance);
    }

    /** The figures since the last call, one for each area. A builder's queries count for its SELECTs. */
    List<ReadFigures> endPackage() {
        List<ReadFigures> figures = new ArrayList<>();
        counters.forEach((area, counted) -> figures.add(new ReadFigures(
                ReadFigures.nameOfArea(area),
                counted.stores.stream().map(Name::id).collect(Collectors.joining(", ")),
                Words.of(LookupDefinition.Strategy.SHARED),
                "An area's instance is kept in memory for all workers and loads.",
                counted.reads,
                Math.max(0, counted.found - counted.builds),
                counted.found,
                0,
                counted.waitedNanos)));
        counters.clear();
        return figures;
    }

    private Set<Name> storesReadSince(long[] before) {
        Set<Name> stores = new HashSet<>(behindInstances.element());
        for (int index = 0; index < selects.size(); index++) {
            if (selects.get(index).allReads() > (index < before.length ? before[index] : 0)) {
                stores.addAll(selects.get(index).stores());
            }
        }
        return stores;
    }

    private void count(InstanceName name, @Nullable KeptInstance kept) {
        AreaCounters counted = countersOf(name);
        counted.reads++;
        if (kept != null) {
            kept.countRead();
            counted.found++;
            counted.stores.addAll(kept.basis().versions().keySet());
            behindInstances.element().addAll(kept.basis().versions().keySet());
        }
    }

    private AreaCounters countersOf(InstanceName name) {
        return counters.computeIfAbsent(name.area(), first -> new AreaCounters());
    }
}
