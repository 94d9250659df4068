package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A SELECT that is answered from rows buffered by key, and from the database where they are too many. */
final class BufferingReader implements SelectReader {
    private final BufferedAnswers answers;
    private final WorkerBuffer buffer;
    private final RememberedSelect remembered;
    private final boolean aggregated;
    private final ReadCounters tally;
    private boolean repeats;

    BufferingReader(
            BufferableQuery query,
            CombinedRead siblings,
            WorkerBuffer buffer,
            RememberedSelect remembered,
            ReadCounters tally) {
        answers = new BufferedAnswers(query, siblings);
        aggregated = query.query().isAggregated();
        this.buffer = buffer;
        this.remembered = remembered;
        this.tally = tally;
    }

    @Override
    public @Nullable Row first(Row parameters) {
        int place = answers.placeOf(buffer.rows(), parameters);
        if (place == RowsByKey.UNKNOWN && !buffer.isWhole()) {
            return SelectReader.super.first(parameters);
        }
        Row row = answers.first(buffer.rows(), place, parameters);
        tally.read(row != null);
        return row;
    }

    @Override
    public List<Row> rows(Row parameters) {
        List<Row> rows = peek(parameters);
        return tally.read(rows != null ? rows : tally.timed(() -> miss(parameters)));
    }

    /** A statement that runs once in a package is best run as it is, and its result may be the same for the load. */
    private List<Row> miss(Row parameters) {
        boolean inLoop = repeats || buffer.source().isHeld();
        repeats = true;
        if (inLoop && buffer.cover(List.of(parameters), answers.keySlots(), tally)) {
            return answers.rows(buffer.rows(), answers.placeOf(buffer.rows(), parameters), parameters);
        }
        return remembered.read(parameters);
    }

    @Override
    public List<Row> rowsForAll(Row parameters, List<Row> entries) {
        return tally.read(tally.timed(() -> {
            List<Row> rows = entries.isEmpty() || aggregated ? null : fromBuffer(entries);
            return rows != null ? rows : remembered.readForAll(parameters, entries);
        }));
    }

    /** A sibling may have read the keys already. */
    private @Nullable List<Row> fromBuffer(List<Row> entries) {
        List<Row> rows = answers.rowsForAll(buffer, entries);
        return rows == null && buffer.cover(entries, answers.keySlots(), tally)
                ? answers.rowsForAll(buffer, entries)
                : rows;
    }

    @Override
    public @Nullable List<Row> peek(Row parameters) {
        int place = answers.placeOf(buffer.rows(), parameters);
        return place != RowsByKey.UNKNOWN || buffer.isWhole()
                ? answers.rows(buffer.rows(), place, parameters)
                : remembered.recall(parameters);
    }

    @Override
    public boolean wantsPrefetch() {
        return !buffer.isWhole();
    }

    @Override
    public void prefetch(List<Row> parameters) {
        if (!parameters.isEmpty()) {
            long start = System.nanoTime();
            repeats = true;
            if (!buffer.cover(parameters, answers.keySlots(), tally)) {
                remembered.prefetch(parameters);
            }
            tally.spentSince(start);
        }
    }

    @Override
    public ReadFigures endPackage() {
        buffer.report(tally);
        remembered.endPackage();
        repeats = false;
        return tally.drain();
    }
}
