package dev.loadstone.service.simulation.trace;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.StatementReader;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Notes what SELECTs give while it is asked to. Their results reach the routines unchanged. */
final class SelectWatch {
    private static final int MOST_SELECTS = 10;
    private static final int MOST_ROWS = 5;

    private @Nullable List<Trace.Select> noted;

    /** Until the next call, SELECTs are added to this list; with null, to none. */
    void noteInto(@Nullable List<Trace.Select> selects) {
        noted = selects;
    }

    DataAccess around(DataAccess data) {
        DataAccess watched = statements -> {
            List<StatementReader> readers = data.prepare(statements);
            return IntStream.range(0, statements.size())
                    .<StatementReader>mapToObj(index -> new Watched(statements.get(index), readers.get(index), data))
                    .toList();
        };
        return watched.withAreas(data.areas());
    }

    private final class Watched implements StatementReader {
        private final ReadStatement statement;
        private final StatementReader reader;
        private final SelectQuery shown;
        private final @Nullable StatementReader wholeRows;

        Watched(ReadStatement statement, StatementReader reader, DataAccess data) {
            this.statement = statement;
            this.reader = reader;
            SelectQuery query = statement.query();
            boolean givesStoredRows = !query.distinct() && !query.isAggregated() && !query.readsInternalTable();
            shown = givesStoredRows ? withAllColumns(query) : query;
            wholeRows = givesStoredRows
                    ? data.prepare(List.of(statement.with(shown))).get(0)
                    : null;
        }

        @Override
        public @Nullable Row first(Row parameters) {
            Row row = reader.first(parameters);
            note(parameters, row == null ? List.of() : List.of(row));
            return row;
        }

        @Override
        public List<Row> rows(Row parameters) {
            List<Row> rows = reader.rows(parameters);
            note(parameters, rows);
            return rows;
        }

        @Override
        public List<Row> rowsForAll(Row parameters, List<Row> entries) {
            List<Row> rows = reader.rowsForAll(parameters, entries);
            note(parameters, rows);
            return rows;
        }

        private void note(Row parameters, List<Row> result) {
            List<Trace.Select> selects = noted;
            if (selects != null && selects.size() < MOST_SELECTS) {
                List<Row> rows = wholeRows == null || result.isEmpty() ? result : wholeRows.rows(parameters);
                selects.add(new Trace.Select(
                        statement.where(),
                        statement.line(),
                        statement.stores().stream()
                                .map(store -> store.name().id())
                                .toList(),
                        result.size(),
                        rows.stream()
                                .limit(Math.min(result.size(), MOST_ROWS))
                                .map(row -> texts(shown, row))
                                .toList()));
            }
        }

        @Override
        public @Nullable List<Row> peek(Row parameters) {
            return reader.peek(parameters);
        }

        @Override
        public boolean wantsPrefetch() {
            return reader.wantsPrefetch();
        }

        @Override
        public void prefetch(List<Row> parameters) {
            reader.prefetch(parameters);
        }
    }

    /** The order of such a query's rows does not depend on its columns, so these are the first of the same rows. */
    private static SelectQuery withAllColumns(SelectQuery query) {
        return new SelectQuery(
                query.from().relations().stream()
                        .<Term>flatMap(table -> table.fields().stream().map(field -> table.column(field.name())))
                        .toList(),
                false,
                query.from(),
                query.where(),
                List.of(),
                Criterion.always(),
                query.orderBy(),
                new Term.Constant(FieldType.INT, MOST_ROWS),
                query.offset());
    }

    private static Map<String, String> texts(SelectQuery query, Row row) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (int slot = 0; slot < query.columns().size(); slot++) {
            Term column = query.columns().get(slot);
            String name = nameOf(column, query.from().tables());
            texts.put(
                    texts.containsKey(name) ? name + " (" + (slot + 1) + ")" : name,
                    Values.format(column.type(), row.get(slot)));
        }
        return texts;
    }

    private static String nameOf(Term term, List<TableSource.Table> tables) {
        return switch (term) {
            case Term.Aggregate aggregate ->
                aggregate.function() + "(" + (aggregate.argument() == null ? "*" : nameOf(aggregate.argument(), tables))
                        + ")";
            case Term.Column column ->
                tables.stream()
                                .filter(table -> tables.size() > 1 && table.number() == column.table())
                                .map(table -> table.table().store().name().id() + "~")
                                .findFirst()
                                .orElse("")
                        + column.field().name().id();
            case Term.Constant ignored -> "Expression";
            case Term.Parameter ignored -> "Expression";
            case Term.Operation ignored -> "Expression";
            case Term.Choice ignored -> "Expression";
        };
    }
}
