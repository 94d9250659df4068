package dev.loadstone.abap.runtime.select;

import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import java.util.List;
import java.util.stream.IntStream;

/** One SELECT of a program, as its generated code names it. All workers share it. */
public final class SelectSite {
    private final int number;
    private final ReadStatement statement;
    private final TableType resultType;
    private final boolean reportsCount;

    SelectSite(int number, ReadStatement statement, boolean reportsCount) {
        this.number = number;
        this.statement = statement;
        this.reportsCount = reportsCount;
        resultType = resultTypeOf(statement.query());
    }

    public static TableType resultTypeOf(SelectQuery query) {
        List<Term> columns = query.columns();
        return TableType.standard(new Structure(IntStream.range(0, columns.size())
                .mapToObj(slot -> new Structure.Component(
                        "COLUMN " + slot, Scalar.of(columns.get(slot).type())))
                .toList()));
    }

    public ReadStatement statement() {
        return statement;
    }

    public TableType resultType() {
        return resultType;
    }

    int number() {
        return number;
    }

    /** Whether {@code sy-dbcnt} is the value of its COUNT(*), and not the number of result rows. */
    boolean reportsCount() {
        return reportsCount;
    }
}
