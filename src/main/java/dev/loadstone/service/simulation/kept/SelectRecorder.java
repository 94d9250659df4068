package dev.loadstone.service.simulation.kept;

import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.StatementReader;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.data.row.Row;
import dev.loadstone.service.simulation.Probe;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows behind each SELECT of a run. A result may be a sum or a few columns, so a companion statement with the
 * same FROM and WHERE asks for the rows themselves.
 */
final class SelectRecorder implements Probe {
    private final UsedRows used;

    SelectRecorder(UsedRows used) {
        this.used = used;
    }

    @Override
    public DataAccess around(DataAccess data) {
        return statements -> {
            List<StatementReader> readers = data.prepare(statements);
            return IntStream.range(0, statements.size())
                    .<StatementReader>mapToObj(index -> new Recording(statements.get(index), readers.get(index), data))
                    .toList();
        };
    }

    private final class Recording implements StatementReader {
        private final SelectQuery query;
        private final StatementReader reader;
        private final Map<BwTable, List<StatementReader>> companions = new LinkedHashMap<>();

        Recording(ReadStatement statement, StatementReader reader, DataAccess data) {
            this.reader = reader;
            query = statement.query();
            for (TableSource.Table table : query.from().tables()) {
                ReadStatement companion = statement.with(rowsOf(table));
                companions
                        .computeIfAbsent(table.table(), first -> new ArrayList<>())
                        .addAll(data.prepare(List.of(companion)));
            }
        }

        private SelectQuery rowsOf(TableSource.Table table) {
            List<Term> columns = table.table().fields().stream()
                    .<Term>map(field -> table.column(field.name()))
                    .toList();
            // Where each result row is one row of the tables, the rows past the limit play no part.
            boolean limited =
                    !query.distinct() && !query.isAggregated() && query.offset().equals(SelectQuery.NONE);
            return new SelectQuery(
                    columns,
                    false,
                    query.from(),
                    query.where(),
                    List.of(),
                    Criterion.always(),
                    limited ? query.orderBy() : List.of(),
                    limited ? query.limit() : SelectQuery.NONE,
                    SelectQuery.NONE);
        }

        private void note(Function<StatementReader, List<Row>> read) {
            companions.forEach((table, readers) -> readers.forEach(
                    companion -> read.apply(companion).forEach(row -> used.add(table.store(), table.fields(), row))));
            // What a subquery does not find counts as much as what it finds.
            query.all(TableSource.Table.class).stream()
                    .filter(table -> !query.from().tables().contains(table))
                    .forEach(table -> used.addAll(table.table().store()));
        }

        @Override
        public @Nullable Row first(Row parameters) {
            note(companion -> companion.rows(parameters));
            return reader.first(parameters);
        }

        @Override
        public List<Row> rows(Row parameters) {
            note(companion -> companion.rows(parameters));
            return reader.rows(parameters);
        }

        @Override
        public List<Row> rowsForAll(Row parameters, List<Row> entries) {
            note(companion -> companion.rowsForAll(parameters, entries));
            return reader.rowsForAll(parameters, entries);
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
        public void prefetch(List<Row> parameters) {
            reader.prefetch(parameters);
        }
    }
}
