package dev.loadstone.abap.opensql;

import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.type.Scalar;
import java.util.List;

/**
 * A query that the database will accept.
 *
 * @param names one per column; empty for a computed column without an alias
 * @param arguments one per slot of its parameters
 */
public record CheckedQuery(SelectQuery query, List<String> names, List<HostArgument> arguments) {

    /** The type that an inline declaration takes from a column. */
    public Scalar declaredType(int column) {
        return Scalar.of(SqlTypes.inAbap(query.columns().get(column)));
    }

    /** {@code SELECT COUNT(*)} by itself, which reports a count of zero as no result. */
    public boolean onlyCounts() {
        return query.columns().size() == 1
                && query.groupBy().isEmpty()
                && query.columns().get(0) instanceof Term.Aggregate aggregate
                && aggregate.argument() == null;
    }
}
