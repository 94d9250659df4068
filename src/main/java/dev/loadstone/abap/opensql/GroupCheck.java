package dev.loadstone.abap.opensql;

import dev.loadstone.abap.query.QueryPart;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import java.util.Optional;
import java.util.stream.Stream;

/** SQL's rule that a grouped query names a column only inside an aggregate, or as one of its groups. */
final class GroupCheck {
    private GroupCheck() {}

    /** Apart from those of its subqueries. */
    static boolean hasAggregate(QueryPart part) {
        return part instanceof Term.Aggregate
                || (!(part instanceof SelectQuery) && part.parts().stream().anyMatch(GroupCheck::hasAggregate));
    }

    /** A column that breaks the rule. */
    static Optional<Term.Column> ungrouped(SelectQuery query) {
        if (!query.isAggregated()) {
            return Optional.empty();
        }
        return Stream.<Stream<? extends QueryPart>>of(
                        query.columns().stream(),
                        Stream.of(query.having()),
                        query.orderBy().stream().map(SelectQuery.Ordering::value))
                .flatMap(parts -> parts.flatMap(part -> ungrouped(part, query)))
                .findFirst();
    }

    private static Stream<Term.Column> ungrouped(QueryPart part, SelectQuery query) {
        if (part instanceof Term term
                && (term instanceof Term.Aggregate || query.groupBy().contains(term))) {
            return Stream.empty();
        } else if (part instanceof Term.Column column) {
            return Stream.of(column)
                    .filter(own -> query.from().relations().stream().anyMatch(table -> table.number() == own.table()));
        }
        return part.parts().stream().flatMap(inner -> ungrouped(inner, query));
    }
}
