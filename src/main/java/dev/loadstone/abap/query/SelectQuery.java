package dev.loadstone.abap.query;

import dev.loadstone.model.value.FieldType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A query or subquery.
 *
 * @param limit an int; 0 stands for all rows, as in {@code UP TO 0 ROWS}
 * @param offset an int
 */
public record SelectQuery(
        List<Term> columns,
        boolean distinct,
        TableSource from,
        Criterion where,
        List<Term> groupBy,
        Criterion having,
        List<Ordering> orderBy,
        Term limit,
        Term offset)
        implements QueryPart {
    public static final Term NONE = new Term.Constant(FieldType.INT, 0);
    public static final Term ONE_ROW = new Term.Constant(FieldType.INT, 1);

    public record Ordering(Term value, boolean descending) {}

    @Override
    public List<QueryPart> parts() {
        List<QueryPart> parts = new ArrayList<>(columns);
        parts.addAll(List.of(from, where, having, limit, offset));
        parts.addAll(groupBy);
        orderBy.forEach(ordering -> parts.add(ordering.value()));
        return parts;
    }

    public boolean isAggregated() {
        return !groupBy.isEmpty()
                || !having.equals(Criterion.always())
                || columns.stream()
                        .anyMatch(column -> !column.all(Term.Aggregate.class).isEmpty());
    }

    public SelectQuery where(Criterion other) {
        return new SelectQuery(columns, distinct, from, other, groupBy, having, orderBy, limit, offset);
    }

    /**
     * ORDER BY, then whatever breaks its ties, so that buffers and the database give rows in one order. Where that
     * is not enough, because the rows are neither distinct nor grouped, the order of the tables' own rows follows.
     */
    public List<Ordering> fullOrder() {
        Set<Term> tieBreakers = new LinkedHashSet<>();
        if (distinct) {
            for (TableSource.Numbered table : from.relations()) {
                table.key().stream()
                        .map(table::column)
                        .filter(columns::contains)
                        .forEach(tieBreakers::add);
            }
        }
        tieBreakers.addAll(distinct ? columns : groupBy);
        List<Ordering> order = new ArrayList<>(orderBy);
        orderBy.forEach(ordering -> tieBreakers.remove(ordering.value()));
        tieBreakers.forEach(term -> order.add(new Ordering(term, false)));
        return order;
    }

    public boolean readsInternalTable() {
        return !all(TableSource.OfHost.class).isEmpty();
    }

    /** Whether it has a division or a CAST, which the database refuses for some values. */
    public boolean hasFallibleOperation() {
        return all(Term.Operation.class).stream()
                .anyMatch(operation -> operation.operator().canFail());
    }
}
