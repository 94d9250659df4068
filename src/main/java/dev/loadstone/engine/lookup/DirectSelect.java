package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowIndex;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.engine.lookup.sql.BwTableSql;
import dev.loadstone.engine.lookup.sql.ParameterSql;
import dev.loadstone.engine.lookup.sql.QuerySql;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a SELECT as it is written: one query for each call. */
final class DirectSelect {
    private final SelectQuery query;
    private final BwTableSql tables;
    private final ReadConnection connection;
    private final ReadCounters tally;
    private final long maxBytes;
    private final List<Field> fields;
    private final RowDecoder decoder;
    private final boolean fallible;

    record Result(List<Row> rows, long bytes) {}

    DirectSelect(SelectQuery query, LoadScope load, ReadConnection connection, ReadCounters tally) {
        this.query = query;
        this.connection = connection;
        this.tally = tally;
        tables = load.tables();
        maxBytes = load.buffers().maxResultBytes();
        fields = BufferedRowLayout.numbered(
                query.columns().stream().map(Term::type).toList());
        decoder = BufferedRowLayout.decoder(fields);
        fallible = query.hasFallibleOperation();
    }

    Result rows(Row parameters) {
        return run(sql(List.of(parameters)).select(query));
    }

    Result rowsForAll(Row parameters, List<Row> entries) {
        if (entries.isEmpty()) {
            return run(sql(List.of(parameters)).select(query.where(Criterion.always())));
        }
        RowIndex distinct = new RowIndex(RowKey.ofAll(parameters.size()), entries.size());
        return run(sql(entries.stream()
                        .filter(entry -> distinct.putIfAbsent(entry) == null)
                        .toList())
                .selectForAll(query));
    }

    /** Adds the rows of two or more different executions to their keys. False if the meter runs out. */
    boolean rowsForEach(List<Row> executions, RowsByKey results, MemoryBudget allowance, AtomicLong bytes) {
        List<Field> numbered =
                BufferedRowLayout.numbered(Stream.concat(fields.stream().map(Field::type), Stream.of(FieldType.INT8))
                        .toList());
        Projection result = Projection.copying(IntStream.range(0, fields.size()).toArray(), RowType.of(fields));
        RowKey key = RowKey.ofAll(executions.get(0).size());
        RowMeter meter = new RowMeter(numbered, allowance);
        tally.query(executions.size());
        try {
            return meter.add(executions.size() * 2L * RowsByKey.BYTES_PER_KEY)
                    && connection.guess(
                            sql(executions).selectForEach(query), BufferedRowLayout.decoder(numbered), row -> {
                                boolean room = meter.add(row);
                                results.append(
                                        results.find(executions.get((int) row.int64(fields.size()) - 1), key),
                                        result.apply(row));
                                return room;
                            })
                    && meter.settle();
        } finally {
            bytes.addAndGet(meter.bytes());
        }
    }

    private QuerySql sql(List<Row> executions) {
        return new QuerySql(tables, new ParameterSql(executions));
    }

    private Result run(String sql) {
        List<Row> rows = new ArrayList<>();
        RowMeter meter = new RowMeter(fields, MemoryBudget.of(maxBytes));
        tally.query(1);
        try {
            Predicate<Row> sink = row -> rows.add(row) && meter.add(row);
            boolean tookAll =
                    fallible ? connection.streamFallible(sql, decoder, sink) : connection.stream(sql, decoder, sink);
            if (tookAll && meter.settle()) {
                return new Result(rows, meter.bytes());
            }
        } catch (InvalidValue overflow) {
            throw new ReadFailure("A result of the SELECT, " + overflow.getMessage() + ".");
        }
        throw new ReadFailure(("The SELECT gives more than %,d rows, which fill the %,d MB that one result may take."
                        + " Read fewer rows or columns.")
                .formatted(rows.size() - 1, maxBytes >> 20));
    }
}
