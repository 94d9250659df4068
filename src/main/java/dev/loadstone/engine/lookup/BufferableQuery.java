package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.QueryPart;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A query taken apart so that it can be answered from rows that are buffered by key.
 *
 * @param key each column that must equal a parameter, with that parameter's slot
 * @param fixed the conditions that are the same in every execution
 * @param varying the other conditions, which are tested in memory
 */
record BufferableQuery(
        SelectQuery query, Map<Term.Column, Integer> key, List<Criterion> fixed, List<Criterion> varying) {

    static Optional<BufferableQuery> of(SelectQuery query) {
        Map<Term.Column, Integer> key = new HashMap<>();
        List<Criterion> fixed = new ArrayList<>();
        List<Criterion> varying = new ArrayList<>();
        for (Criterion conjunct : query.where().conjuncts()) {
            if (conjunct.isFixed()) {
                fixed.add(conjunct);
            } else if (conjunct instanceof Criterion.Comparison comparison
                    && comparison.relation() == Criterion.Relation.EQ
                    && comparison.left() instanceof Term.Column column
                    && comparison.right() instanceof Term.Parameter parameter
                    && RowComparison.haveOneForm(column.type(), parameter.type())
                    && !key.containsKey(column)) {
                key.put(column, parameter.slot());
            } else {
                varying.add(conjunct);
            }
        }
        boolean possible = !key.isEmpty()
                && !canFail(query)
                && query.from().tables().size() == query.from().relations().size()
                && !readsChangeLog(query)
                && !query.from().hasOuterJoin()
                && query.parts().stream()
                        .allMatch(part -> part.isFixed() || part.equals(query.where()) || isBound(query, part))
                && query.columns().stream().allMatch(Term::isFixed)
                && varying.stream().allMatch(RowTests::canTest)
                && (!query.isAggregated() || (varying.isEmpty() && canGroupByKey(query)))
                && (!query.distinct() || query.columns().stream().allMatch(Term.Column.class::isInstance));
        return possible
                ? Optional.of(new BufferableQuery(query, inIndexOrder(query, key), fixed, varying))
                : Optional.empty();
    }

    /** Whether the database might refuse it for some keys. A guess must never be the cause of that. */
    static boolean canFail(SelectQuery query) {
        return query.all(Criterion.Subquery.class).stream()
                        .anyMatch(subquery -> subquery.quantifier() == Criterion.Quantifier.ONE)
                || query.hasFallibleOperation()
                || query.all(Criterion.Like.class).stream()
                        .anyMatch(like -> !like.escape().isEmpty());
    }

    /** Retention shortens a change log without giving its store a new version, so no buffer may outlive the load. */
    static boolean readsChangeLog(SelectQuery query) {
        return query.all(TableSource.Table.class).stream()
                .anyMatch(table -> table.table().view() == BwTable.View.CHANGE_LOG);
    }

    private static boolean isBound(SelectQuery query, QueryPart part) {
        return part.equals(query.limit()) || part.equals(query.offset());
    }

    /** Without GROUP BY a key with no rows still gives a result, which must be known without the database. */
    private static boolean canGroupByKey(SelectQuery query) {
        return !query.distinct()
                && (!query.groupBy().isEmpty()
                        || (query.having().equals(Criterion.always())
                                && query.columns().stream().allMatch(Term.Aggregate.class::isInstance)));
    }

    private static Map<Term.Column, Integer> inIndexOrder(SelectQuery query, Map<Term.Column, Integer> key) {
        Map<Term.Column, Integer> ordered = new LinkedHashMap<>();
        for (TableSource.Table table : query.from().tables()) {
            List<Name> names = key.keySet().stream()
                    .filter(column -> column.table() == table.number())
                    .map(column -> column.field().name())
                    .toList();
            names.stream()
                    .sorted(IndexColumnOrder.of(table.table(), names))
                    .map(table::column)
                    .forEach(column -> ordered.put(column, key.get(column)));
        }
        return ordered;
    }

    /** Whether an execution finds one stored row at the most. */
    boolean isUnique() {
        if (!(query.from() instanceof TableSource.Table table) || !table.table().hasUniqueKey()) {
            return false;
        }
        Set<Term> pinned = new HashSet<>(key.keySet());
        fixed.stream()
                .filter(BufferableQuery::pinsColumn)
                .forEach(conjunct -> pinned.add(((Criterion.Comparison) conjunct).left()));
        return table.table().key().stream().map(table::column).allMatch(pinned::contains);
    }

    static boolean pinsColumn(Criterion criterion) {
        return criterion instanceof Criterion.Comparison comparison
                && comparison.relation() == Criterion.Relation.EQ
                && comparison.left() instanceof Term.Column
                && comparison.right() instanceof Term.Constant;
    }

    /** Equal for queries that one read can serve: they differ only in columns and in what memory can test. */
    List<Object> kinship() {
        return query.isAggregated()
                ? List.of(query)
                : List.of(
                        query.from(),
                        key.keySet(),
                        query.distinct() ? List.of() : query.orderBy(),
                        fixed.stream()
                                .filter(conjunct -> !RowTests.canTest(conjunct))
                                .collect(Collectors.toSet()));
    }
}
