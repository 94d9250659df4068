package dev.loadstone.abap.opensql;

import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.type.Scalar;
import java.util.List;
import java.util.Objects;

/**
 * A query that the database will accept.
 *
 * @param names one per column; empty for a computed column without an alias
 * @param arguments one per slot of its parameters
 */
public record CheckedQuery(SelectQuery query, List<String> names, List<HostArgument> arguments) {

    /** The type that an inline declaration takes from a column. */
    public Scalar declaredType(int column) {
        Term term = query.columns().get(column);
        if (!(term instanceof Term.Aggregate aggregate)) {
            return Scalar.of(term.type());
        }
        return switch (aggregate.function()) {
            case COUNT -> Scalar.INT;
            case SUM ->
                Scalar.of(Objects.requireNonNullElse(aggregate.argument(), term).type());
            case MIN, MAX, AVG -> Scalar.of(term.type());
        };
    }

    /** {@code SELECT COUNT(*)} by itself, which reports a count of zero as no result. */
    public boolean onlyCounts() {
        return query.columns().size() == 1
                && query.groupBy().isEmpty()
                && query.columns().get(0) instanceof Term.Aggregate aggregate
                && aggregate.argument() == null;
    }
}
