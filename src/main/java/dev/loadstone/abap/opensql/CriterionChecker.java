package dev.loadstone.abap.opensql;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.SqlCondition;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.Criterion.Relation;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.model.value.FieldType;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks the conditions in a query. */
final class CriterionChecker {
    private final HostScope abap;
    private final HostArguments hosts;
    private final TermChecker terms;
    private final Function<SqlQuery, SelectQuery> subqueries;

    CriterionChecker(
            HostScope abap, HostArguments hosts, TableScope scope, Function<SqlQuery, SelectQuery> subqueries) {
        this.abap = abap;
        this.hosts = hosts;
        this.subqueries = subqueries;
        terms = new TermChecker(abap, hosts, scope, this::criterion);
    }

    TermChecker terms() {
        return terms;
    }

    /** For WHERE and ON, which see single rows. */
    Criterion ofRows(@Nullable SqlCondition condition) {
        if (condition == null) {
            return Criterion.always();
        }
        Criterion criterion = criterion(condition);
        if (GroupCheck.hasAggregate(criterion)) {
            throw abap.fault(CodeProblem.syntax(condition.at(), "A condition on an aggregate belongs in HAVING."));
        }
        return criterion;
    }

    Criterion criterion(SqlCondition condition) {
        return switch (condition) {
            case SqlCondition.And and -> new Criterion.All(List.of(criterion(and.left()), criterion(and.right())));
            case SqlCondition.Or or -> new Criterion.Any(List.of(criterion(or.left()), criterion(or.right())));
            case SqlCondition.Not not -> new Criterion.Not(criterion(not.operand()));
            case SqlCondition.Comparison comparison ->
                comparison(comparison.left(), relationOf(comparison.relation()), comparison.right());
            case SqlCondition.Between between ->
                new Criterion.All(List.of(
                        comparison(between.value(), Relation.GE, between.low()),
                        comparison(between.value(), Relation.LE, between.high())));
            case SqlCondition.Like like -> like(like);
            case SqlCondition.InList in -> inList(in);
            case SqlCondition.InRanges in -> hosts.ranges(terms.term(in.value()), in.ranges());
            case SqlCondition.IsNull isNull -> new Criterion.IsNull(terms.term(isNull.value()));
            case SqlCondition.IsInitial isInitial -> {
                Term value = terms.term(isInitial.value());
                yield new Criterion.Comparison(
                        value,
                        Relation.EQ,
                        new Term.Constant(value.type(), value.type().initialValue()));
            }
            case SqlCondition.Exists exists -> new Criterion.Exists(subqueries.apply(exists.query()));
            case SqlCondition.Subquery subquery -> subquery(subquery);
            case SqlCondition.Dynamic dynamic ->
                Optional.ofNullable(abap.clauses())
                        .flatMap(texts -> texts.condition(dynamic))
                        .map(this::criterion)
                        .orElse(Criterion.always());
        };
    }

    /** A column goes to the left, where it gives its type to the ABAP data and can be a buffer's key. */
    private Criterion comparison(SqlExpression left, Relation relation, SqlExpression right) {
        if (left instanceof SqlExpression.Host && !(right instanceof SqlExpression.Host)) {
            return comparison(right, mirrored(relation), left);
        }
        Term value = terms.term(left);
        return new Criterion.Comparison(value, relation, terms.comparedWith(value, right));
    }

    private static Relation mirrored(Relation relation) {
        return switch (relation) {
            case EQ, NE -> relation;
            case LT -> Relation.GT;
            case LE -> Relation.GE;
            case GT -> Relation.LT;
            case GE -> Relation.LE;
        };
    }

    private static Relation relationOf(Condition.Relation written) {
        return switch (written) {
            case EQ -> Relation.EQ;
            case NE -> Relation.NE;
            case LT -> Relation.LT;
            case LE -> Relation.LE;
            case GT -> Relation.GT;
            case GE -> Relation.GE;
            case CO, CN, CA, NA, CS, NS, CP, NP, BYTE_CO, BYTE_CN, BYTE_CA, BYTE_NA, BYTE_CS, BYTE_NS, O, Z, M ->
                throw new IllegalArgumentException("The grammar of Open SQL has no " + written);
        };
    }

    private Criterion like(SqlCondition.Like like) {
        Term anyText = new Term.Constant(FieldType.character(1), "");
        Term value = terms.text(like.value());
        Term pattern = terms.comparedWith(anyText, like.pattern());
        SqlExpression escape = like.escape();
        if (escape == null) {
            return new Criterion.Like(value, pattern, "");
        } else if (terms.comparedWith(anyText, escape) instanceof Term.Constant constant
                && constant.value().toString().length() == 1) {
            return new Criterion.Like(value, pattern, constant.value().toString());
        }
        throw abap.fault(CodeProblem.unsupported(
                escape.at(), "ESCAPE is supported only with a literal or constant of one character."));
    }

    private Criterion inList(SqlCondition.InList in) {
        Term value = terms.term(in.value());
        List<Term> list =
                in.list().stream().map(item -> terms.comparedWith(value, item)).toList();
        if (list.size() > 1
                && list.stream()
                        .allMatch(item -> item instanceof Term.Constant
                                && item.type().equals(list.get(0).type()))) {
            return new Criterion.OneOf(
                    value, list.stream().map(Term.Constant.class::cast).toList());
        }
        List<Criterion> equalities = list.stream()
                .<Criterion>map(item -> new Criterion.Comparison(value, Relation.EQ, item))
                .toList();
        return equalities.size() == 1 ? equalities.get(0) : new Criterion.Any(equalities);
    }

    private Criterion subquery(SqlCondition.Subquery subquery) {
        Term value = terms.term(subquery.value());
        SelectQuery query = subqueries.apply(subquery.query());
        if (query.columns().size() != 1) {
            throw abap.fault(CodeProblem.syntax(
                    subquery.query().at(),
                    "Expected one column in this subquery, but found "
                            + query.columns().size() + "."));
        }
        terms.comparable(value, query.columns().get(0), subquery.query());
        return new Criterion.Subquery(
                value,
                relationOf(subquery.relation()),
                switch (subquery.quantifier()) {
                    case ONE -> Criterion.Quantifier.ONE;
                    case ANY -> Criterion.Quantifier.ANY;
                    case ALL -> Criterion.Quantifier.ALL;
                },
                query);
    }
}
