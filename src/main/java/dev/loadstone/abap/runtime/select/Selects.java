package dev.loadstone.abap.runtime.select;

import dev.loadstone.abap.query.CalculationFailure;
import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.abap.query.StatementReader;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cursor;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.data.row.Row;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a program's SELECTs for one worker. The rows that it gives belong to buffers, and must not be changed. */
public final class Selects {
    private final StatementReader[] readers;
    private final long[] executions;
    private final Map<Rehearsal.Plan, Rehearsal> rehearsals = new HashMap<>();
    private @Nullable Row found;

    Selects(List<StatementReader> readers) {
        this.readers = readers.toArray(StatementReader[]::new);
        executions = new long[readers.size()];
    }

    /** Whether there is a row, which {@link #found} then gives. */
    public boolean first(Run run, SelectSite site, Row parameters) {
        executions[site.number()]++;
        try {
            found = reader(site).first(parameters);
        } catch (ReadFailure failure) {
            throw AbapException.fatal(failure.getMessage());
        } catch (CalculationFailure failure) {
            throw new AbapException(StandardExceptions.SQL_CALCULATION, failure.getMessage());
        }
        report(run, found == null ? 0 : site.reportsCount() ? found.int64(0) : 1);
        return found != null;
    }

    public Row found() {
        return Objects.requireNonNull(found);
    }

    public Table rows(Run run, SelectSite site, Row parameters) {
        return result(run, site, () -> reader(site).rows(parameters));
    }

    public Table rowsForAll(Run run, SelectSite site, Row parameters, SelectedRows entries) {
        return result(run, site, () -> reader(site).rowsForAll(parameters, entries.drain()));
    }

    public Rehearsal rehearsal(Rehearsal.Plan plan) {
        return rehearsals.computeIfAbsent(plan, unused -> new Rehearsal(this, plan));
    }

    /** At each pass of SELECT ... ENDSELECT, and after the last. */
    public static void reportPasses(Run run, Cursor cursor) {
        report(run, cursor.position() + 1L);
    }

    public static void report(Run run, long rows) {
        run.setSubrc(rows > 0 ? 0 : 4);
        run.setDbcnt(rows > Integer.MAX_VALUE ? -1 : (int) rows);
    }

    StatementReader reader(SelectSite site) {
        return readers[site.number()];
    }

    long executions(SelectSite site) {
        return executions[site.number()];
    }

    void setFound(Row row) {
        found = row;
    }

    static Table table(SelectSite site, List<Row> rows) {
        Table table = Table.of(site.resultType());
        table.adopt(rows);
        return table;
    }

    private Table result(Run run, SelectSite site, Supplier<List<Row>> read) {
        executions[site.number()]++;
        try {
            List<Row> rows = read.get();
            report(run, site.reportsCount() && !rows.isEmpty() ? rows.get(0).int64(0) : rows.size());
            return table(site, rows);
        } catch (ReadFailure failure) {
            throw AbapException.fatal(failure.getMessage());
        } catch (CalculationFailure failure) {
            throw new AbapException(StandardExceptions.SQL_CALCULATION, failure.getMessage());
        }
    }
}
