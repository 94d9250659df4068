package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A buffered SELECT that cannot be answered from rows buffered by key. */
final class RememberingReader implements SelectReader {
    private final RememberedSelect remembered;
    private final ReadCounters tally;

    RememberingReader(RememberedSelect remembered, ReadCounters tally) {
        this.remembered = remembered;
        this.tally = tally;
    }

    @Override
    public List<Row> rows(Row parameters) {
        List<Row> rows = remembered.recall(parameters);
        return tally.read(rows != null ? rows : tally.timed(() -> remembered.read(parameters)));
    }

    @Override
    public List<Row> rowsForAll(Row parameters, List<Row> entries) {
        return tally.read(tally.timed(() -> remembered.readForAll(parameters, entries)));
    }

    @Override
    public @Nullable List<Row> peek(Row parameters) {
        return remembered.recall(parameters);
    }

    @Override
    public boolean wantsPrefetch() {
        return remembered.canPrefetch();
    }

    @Override
    public void prefetch(List<Row> parameters) {
        long start = System.nanoTime();
        remembered.prefetch(parameters);
        tally.spentSince(start);
    }

    @Override
    public ReadFigures endPackage() {
        remembered.endPackage();
        return tally.drain();
    }
}
