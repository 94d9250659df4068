package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A SELECT that is one query each time, as under {@code buffering: off}. */
final class UnbufferedReader implements SelectReader {
    private final DirectSelect direct;
    private final ReadCounters tally;

    UnbufferedReader(DirectSelect direct, ReadCounters tally, String reason) {
        this.direct = direct;
        this.tally = tally;
        tally.use(Strategy.ROW, reason);
    }

    @Override
    public List<Row> rows(Row parameters) {
        return tally.read(tally.timed(() -> direct.rows(parameters).rows()));
    }

    @Override
    public List<Row> rowsForAll(Row parameters, List<Row> entries) {
        return tally.read(
                tally.timed(() -> direct.rowsForAll(parameters, entries).rows()));
    }

    @Override
    public @Nullable List<Row> peek(Row parameters) {
        return null;
    }

    @Override
    public boolean wantsPrefetch() {
        return false;
    }

    @Override
    public void prefetch(List<Row> parameters) {}

    @Override
    public ReadFigures endPackage() {
        return tally.drain();
    }
}
