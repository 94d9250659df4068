package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The counters of one lookup or SELECT, for one worker and one package. */
final class ReadCounters {
    private final String name;
    private final String store;
    private final Set<Name> stores = new HashSet<>();
    private Strategy strategy = Strategy.ROW;
    private String reason = "";
    private long reads;
    private long drainedReads;
    private long found;
    private long misses;
    private long queries;
    private long nanos;

    ReadCounters(String name, List<StoreDefinition> stores) {
        this.name = name;
        stores.forEach(definition -> this.stores.add(definition.name()));
        store = ReadFigures.text(stores.stream().map(StoreDefinition::name));
    }

    Set<Name> stores() {
        return stores;
    }

    /** Those of earlier packages too. */
    long allReads() {
        return drainedReads + reads;
    }

    void use(Strategy chosen, String why) {
        strategy = chosen;
        reason = why;
    }

    void read(boolean matched) {
        reads++;
        found += matched ? 1 : 0;
    }

    List<Row> read(List<Row> rows) {
        read(!rows.isEmpty());
        return rows;
    }

    <T> T timed(Supplier<T> work) {
        long start = System.nanoTime();
        try {
            return work.get();
        } finally {
            spentSince(start);
        }
    }

    /** A query that asked for so many keys; a whole buffer counts as one. */
    void query(long keys) {
        queries++;
        misses += keys;
    }

    void spentSince(long startNanos) {
        nanos += System.nanoTime() - startNanos;
    }

    /** Keys that were fetched in vain, on a wrong guess, do not push the hits below zero. */
    long hits() {
        return Math.max(0, reads - misses);
    }

    /** The figures so far; counting starts again. */
    ReadFigures drain() {
        ReadFigures figures =
                new ReadFigures(name, store, Words.of(strategy), reason, reads, hits(), found, queries, nanos);
        drainedReads += reads;
        reads = 0;
        found = 0;
        misses = 0;
        queries = 0;
        nanos = 0;
        return figures;
    }
}
