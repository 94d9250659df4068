package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.query.Term;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.engine.lookup.sql.Literals;
import dev.loadstone.engine.lookup.sql.ParameterSql;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A SELECT of any shape whose results one worker remembers by their parameters, for the length of a package. */
final class RememberedSelect {
    private final ReadStatement statement;
    private final DirectSelect direct;
    private final LoadMemo loadMemo;
    private final ReadConnection connection;
    private final MemoryBudget allowance;
    private final ReadCounters tally;
    private final RowKey key;
    private final boolean fixed;
    private final boolean batchable;
    private final AtomicLong bytes = new AtomicLong();
    private RowsByKey results;
    private boolean prefetched;
    private boolean askedForAll;

    RememberedSelect(
            ReadStatement statement,
            DirectSelect direct,
            LoadMemo loadMemo,
            ReadConnection connection,
            MemoryBudget allowance,
            ReadCounters tally) {
        this.statement = statement;
        this.direct = direct;
        this.loadMemo = loadMemo;
        this.connection = connection;
        this.allowance = allowance;
        this.tally = tally;
        key = RowKey.ofAll(statement.parameterForms().size());
        results = new RowsByKey(key, 0);
        fixed = statement.query().isFixed();
        batchable = !fixed && !BufferableQuery.canFail(statement.query());
    }

    /** Null if these parameters are new. */
    @Nullable
    List<Row> recall(Row parameters) {
        int place = results.find(parameters, key);
        if (place == RowsByKey.UNKNOWN) {
            return null;
        }
        Row[] rows = new Row[results.size(place)];
        Arrays.setAll(rows, index -> results.row(place, index));
        return Arrays.asList(rows);
    }

    List<Row> read(Row parameters) {
        if (fixed) {
            tally.use(Strategy.LOAD, "It does not depend on the package, so it is read once.");
        } else if (!prefetched) {
            tally.use(Strategy.ROW, "It is read once for each different set of values, and remembered.");
        }
        Row kept = parameters.copy();
        DirectSelect.Result result = loadMemo.get(List.of(kept), connection, () -> direct.rows(kept));
        long size = result.bytes() + 2L * RowsByKey.BYTES_PER_KEY;
        if (allowance.take(size)) {
            bytes.addAndGet(size);
            int place = results.add(kept);
            result.rows().forEach(row -> results.append(place, row));
        }
        return result.rows();
    }

    /** A worker's first call may fill a table that outlives the package, and is then the same for all workers. */
    List<Row> readForAll(Row parameters, List<Row> entries) {
        tally.use(Strategy.PACKAGE, "FOR ALL ENTRIES is one query for all entries.");
        boolean first = !askedForAll;
        askedForAll = true;
        if (!first && !entries.isEmpty()) {
            return direct.rowsForAll(parameters, entries).rows();
        }
        List<Row> request =
                Stream.concat(Stream.of(parameters.copy()), entries.stream()).toList();
        return loadMemo.get(request, connection, () -> direct.rowsForAll(parameters, entries))
                .rows();
    }

    boolean canPrefetch() {
        return batchable;
    }

    void prefetch(List<Row> guesses) {
        RowsByKey fresh = new RowsByKey(key, guesses.size());
        List<Term.Parameter> parameters = statement.query().all(Term.Parameter.class);
        List<Row> executions = new ArrayList<>();
        for (Row guess : guesses) {
            if (results.find(guess, key) == RowsByKey.UNKNOWN
                    && fresh.find(guess, key) == RowsByKey.UNKNOWN
                    && parameters.stream()
                            .allMatch(parameter -> Literals.isValid(parameter.type(), guess.get(parameter.slot())))) {
                fresh.add(guess);
                executions.add(guess);
            }
        }
        ParameterSql bindings = new ParameterSql(executions);
        if (executions.size() > 1
                && statement.query().all(Criterion.InRanges.class).stream().noneMatch(in -> bindings.varies(in.slot()))
                && direct.rowsForEach(executions, fresh, allowance, bytes)) {
            results.addAll(fresh);
            prefetched = true;
            tally.use(Strategy.PACKAGE, "It is run for the values of the whole loop in one query.");
        }
    }

    void endPackage() {
        results = new RowsByKey(key, 0);
        allowance.giveBack(bytes.getAndSet(0));
        prefetched = false;
    }
}
