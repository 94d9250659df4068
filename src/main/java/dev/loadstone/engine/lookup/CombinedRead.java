package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.engine.lookup.sql.BwTableSql;
import dev.loadstone.engine.lookup.sql.ParameterSql;
import dev.loadstone.engine.lookup.sql.QuerySql;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The one read that serves some queries of equal {@link BufferableQuery#kinship}.
 *
 * @param columns those of a buffered row
 * @param common the conditions that every buffered row has passed
 */
record CombinedRead(ReadByKey read, List<Term> columns, List<Criterion> common) {

    static CombinedRead of(List<BufferableQuery> members, BwTableSql tables) {
        BufferableQuery first = members.get(0);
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

        QuerySql sql = new QuerySql(tables, ParameterSql.NONE);
        List<Criterion> condition = new ArrayList<>(common);
        anyMember(members, common).ifPresent(condition::add);
        List<Integer> keySlots =
                first.key().keySet().stream().map(columns::indexOf).toList();
        ReadByKey read = new ReadByKey(
                sql.from(first.query().from()),
                columns.stream().map(sql.terms()::of).toList(),
                BufferedRowLayout.numbered(columns.stream().map(Term::type).toList()),
                keySlots,
                sql.terms().of(new Criterion.All(condition)),
                sql.grouping(groupBy(members, columns), first.query().having()),
                members.stream()
                        .filter(member -> !member.isUnique() && !member.query().distinct())
                        .findFirst()
                        .map(member -> sql.order(member.query()))
                        .orElse(List.of()),
                members.stream().allMatch(member -> wantsFirstRowOnly(member, common)),
                kept.size(),
                BufferContents.of(
                        columns.stream().map(ConditionText::of).toList(),
                        keySlots,
                        ConditionText.of(new Criterion.All(condition))));
        return new CombinedRead(read, kept, common);
    }

    /** What is left to test on the buffered rows of a member's key. */
    Criterion remaining(BufferableQuery member) {
        return remaining(member, common);
    }

    private static Criterion remaining(BufferableQuery member, List<Criterion> common) {
        return new Criterion.All(Stream.concat(own(member, common).stream(), member.varying().stream())
                .toList());
    }

    private static List<Criterion> own(BufferableQuery member, List<Criterion> common) {
        return member.fixed().stream()
                .filter(conjunct -> !common.contains(conjunct))
                .toList();
    }

    private static Optional<Criterion> anyMember(List<BufferableQuery> members, List<Criterion> common) {
        List<List<Criterion>> alternatives =
                members.stream().map(member -> own(member, common)).distinct().toList();
        if (alternatives.contains(List.of())) {
            return Optional.empty();
        }
        List<Criterion.Comparison> pins = alternatives.stream()
                .filter(conjuncts -> conjuncts.size() == 1 && BufferableQuery.pinsColumn(conjuncts.get(0)))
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

    private static List<Term> groupBy(List<BufferableQuery> members, List<Term> columns) {
        BufferableQuery first = members.get(0);
        if (first.query().isAggregated()) {
            return Stream.concat(first.key().keySet().stream(), first.query().groupBy().stream())
                    .distinct()
                    .toList();
        }
        boolean duplicatesAreWaste =
                members.stream().allMatch(member -> member.query().distinct())
                        && !members.stream().allMatch(BufferableQuery::isUnique);
        return duplicatesAreWaste ? columns : List.of();
    }

    private static boolean wantsFirstRowOnly(BufferableQuery member, List<Criterion> common) {
        SelectQuery query = member.query();
        return query.limit().equals(SelectQuery.ONE_ROW)
                && query.offset().equals(SelectQuery.NONE)
                && !query.distinct()
                && !query.isAggregated()
                && remaining(member, common).conjuncts().isEmpty();
    }
}
