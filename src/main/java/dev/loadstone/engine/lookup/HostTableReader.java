package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.HostRows;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks or counts rows of an internal table in memory, since such a SELECT often stands in a loop. */
final class HostTableReader implements SelectReader {
    private final SelectQuery query;
    private final TableSource.OfHost table;
    private final SelectReader database;
    private final ReadCounters tally;
    private final RowTest test;
    private final RowType result;
    private final Projection projection;

    HostTableReader(SelectQuery query, SelectReader database, ReadCounters tally) {
        this.query = query;
        this.database = database;
        this.tally = tally;
        table = (TableSource.OfHost) query.from();
        List<Term> all = table.fields().stream()
                .<Term>map(field -> table.column(field.name()))
                .toList();
        test = new RowTests(all).of(query.where());
        result = RowType.of(BufferedRowLayout.numbered(
                query.columns().stream().map(Term::type).toList()));
        projection = Projection.copying(
                query.columns().stream().mapToInt(all::indexOf).toArray(), result);
    }

    static boolean canRun(SelectQuery query) {
        return query.from() instanceof TableSource.OfHost
                && (counts(query) || query.columns().stream().allMatch(Term.Column.class::isInstance))
                && RowTests.canTest(query.where())
                && !query.distinct()
                && query.groupBy().isEmpty()
                && query.having().equals(Criterion.always())
                && query.orderBy().isEmpty()
                && query.offset().equals(SelectQuery.NONE)
                && (query.limit().equals(SelectQuery.NONE) || query.limit().equals(SelectQuery.ONE_ROW));
    }

    private static boolean counts(SelectQuery query) {
        return query.columns().size() == 1
                && query.columns().getFirst() instanceof Term.Aggregate aggregate
                && aggregate.argument() == null;
    }

    @Override
    public List<Row> rows(Row parameters) {
        tally.use(Strategy.ROW, "It reads an internal table, in memory.");
        Stream<Row> passing = ((HostRows) parameters.object(table.slot()))
                .rows().stream().filter(row -> test.passes(row, parameters));
        if (counts(query)) {
            Row count = result.newRow();
            count.setInt64(0, passing.count());
            return tally.read(List.of(count));
        }
        return tally.read(passing.limit(query.limit().equals(SelectQuery.NONE) ? Long.MAX_VALUE : 1)
                .map(projection::apply)
                .toList());
    }

    @Override
    public List<Row> rowsForAll(Row parameters, List<Row> entries) {
        return database.rowsForAll(parameters, entries);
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
