package dev.loadstone.lookup;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.lookup.sql.Bindings;
import dev.loadstone.lookup.sql.QuerySql;
import dev.loadstone.lookup.sql.Tables;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The one read that serves some queries of equal {@link KeyedQuery#kinship}.
 *
 * @param columns those of a buffered row
 * @param common the conditions that every buffered row has passed
 */
record Siblings(KeyedRead read, List<Term> columns, List<Criterion> common) {

    static Siblings of(List<KeyedQuery> members, Tables tables) {
        KeyedQuery first = members.get(0);
        List<Criterion> common = first.fixed().stream()
                .filter(conjunct ->
                        members.stream().allMatch(member -> member.fixed().contains(conjunct)))
                .toList();
        Set<Term> layout = new LinkedHashSet<>();
        members.forEach(member -> layout.addAll(member.query().columns()));
        members.forEach(
                member -> remaining(member, common).all(Term.Column.class).forEach(layout::add));
        List<Term> kept = List.copyOf(layout);
        layout.addAll(first.key().keySet());
        List<Term> columns = List.copyOf(layout);

        QuerySql sql = new QuerySql(tables, Bindings.NONE);
        List<Criterion> condition = new ArrayList<>(common);
        anyMember(members, common).ifPresent(condition::add);
        KeyedRead read = new KeyedRead(
                sql.from(first.query().from()),
                columns.stream().map(sql.terms()::of).toList(),
                RowShape.numbered(columns.stream().map(Term::type).toList()),
                first.key().keySet().stream().map(columns::indexOf).toList(),
                sql.terms().of(new Criterion.All(condition)),
                sql.grouping(groupBy(members, columns), first.query().having()),
                members.stream()
                        .filter(member -> !member.isUnique() && !member.query().distinct())
                        .findFirst()
                        .map(member -> sql.order(member.query()))
                        .orElse(List.of()),
                members.stream().allMatch(member -> wantsFirstRowOnly(member, common)),
                kept.size());
        return new Siblings(read, kept, common);
    }

    /** What is left to test on the buffered rows of a member's key. */
    Criterion remaining(KeyedQuery member) {
        return remaining(member, common);
    }

    private static Criterion remaining(KeyedQuery member, List<Criterion> common) {
        return new Criterion.All(Stream.concat(own(member, common).stream(), member.varying().stream())
                .toList());
    }

    private static List<Criterion> own(KeyedQuery member, List<Criterion> common) {
        return member.fixed().stream()
                .filter(conjunct -> !common.contains(conjunct))
                .toList();
    }

    private static Optional<Criterion> anyMember(List<KeyedQuery> members, List<Criterion> common) {
        List<List<Criterion>> alternatives =
                members.stream().map(member -> own(member, common)).distinct().toList();
        if (alternatives.contains(List.of())) {
            return Optional.empty();
        }
        List<Criterion.Comparison> pins = alternatives.stream()
                .filter(conjuncts -> conjuncts.size() == 1 && KeyedQuery.pinsColumn(conjuncts.get(0)))
                .map(conjuncts -> (Criterion.Comparison) conjuncts.get(0))
                .toList();
        if (pins.size() == alternatives.size()
                && pins.stream().map(Criterion.Comparison::left).distinct().count() == 1) {
            return Optional.of(new Criterion.OneOf(
                    pins.get(0).left(),
                    pins.stream().map(pin -> (Term.Constant) pin.right()).toList()));
        }
        return Optional.of(new Criterion.Any(
                alternatives.stream().<Criterion>map(Criterion.All::new).toList()));
    }

    private static List<Term> groupBy(List<KeyedQuery> members, List<Term> columns) {
        KeyedQuery first = members.get(0);
        if (first.query().isAggregated()) {
            return Stream.concat(first.key().keySet().stream(), first.query().groupBy().stream())
                    .distinct()
                    .toList();
        }
        boolean duplicatesAreWaste =
                members.stream().allMatch(member -> member.query().distinct())
                        && !members.stream().allMatch(KeyedQuery::isUnique);
        return duplicatesAreWaste ? columns : List.of();
    }

    private static boolean wantsFirstRowOnly(KeyedQuery member, List<Criterion> common) {
        SelectQuery query = member.query();
        return query.limit().equals(SelectQuery.ONE_ROW)
                && query.offset().equals(SelectQuery.NONE)
                && !query.distinct()
                && !query.isAggregated()
                && remaining(member, common).conjuncts().isEmpty();
    }
}
