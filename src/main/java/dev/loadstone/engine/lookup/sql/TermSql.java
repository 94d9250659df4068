package dev.loadstone.engine.lookup.sql;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.RangeLine;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.value.FieldType;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Values and conditions as SQL. Each value has its type's {@link Sql#baseType}, so that a decoder can read it. */
public final class TermSql {
    private final ParameterSql bindings;
    private final Function<SelectQuery, String> subqueries;

    TermSql(ParameterSql bindings, Function<SelectQuery, String> subqueries) {
        this.bindings = bindings;
        this.subqueries = subqueries;
    }

    public String of(Term term) {
        return switch (term) {
            case Term.Column column ->
                "t" + column.table() + "." + Sql.column(column.field().name());
            case Term.Constant constant -> Literals.of(constant.type(), constant.value());
            case Term.Parameter parameter -> bindings.sql(parameter.slot(), parameter.type());
            case Term.Aggregate aggregate -> typed(aggregate(aggregate), term);
            case Term.Choice choice -> typed(choice(choice), term);
            case Term.Operation operation -> typed(new OperationSql(this, operation).sql(), term);
        };
    }

    private static String typed(String sql, Term term) {
        return "(" + sql + ")::" + Sql.baseType(term.type());
    }

    public String of(Criterion criterion) {
        return switch (criterion) {
            case Criterion.Comparison comparison -> comparison(comparison);
            case Criterion.Like like -> like(like);
            case Criterion.OneOf oneOf -> oneOf(oneOf);
            case Criterion.InRanges in -> of(RangeLine.criterion(in, bindings.ranges(in.slot())));
            case Criterion.IsNull isNull -> of(isNull.value()) + " IS NULL";
            case Criterion.Exists exists -> "EXISTS (" + subqueries.apply(exists.query()) + ")";
            case Criterion.Subquery subquery -> subquery(subquery);
            case Criterion.Not not -> "NOT (" + of(not.operand()) + ")";
            case Criterion.All all -> joined(all.parts(), " AND ", "TRUE");
            case Criterion.Any any -> joined(any.parts(), " OR ", "FALSE");
        };
    }

    private String oneOf(Criterion.OneOf oneOf) {
        List<Term.Constant> values =
                oneOf.values().stream().filter(this::isValid).toList();
        // Even with nothing to equal, a NULL must stay unknown.
        return values.isEmpty()
                ? of(oneOf.value()) + " <> " + of(oneOf.value())
                : of(oneOf.value()) + " IN (" + list(values) + ")";
    }

    private String subquery(Criterion.Subquery subquery) {
        String quantifier = switch (subquery.quantifier()) {
            case ONE -> "";
            case ANY -> "ANY";
            case ALL -> "ALL";
        };
        return of(subquery.value()) + symbol(subquery.relation()) + quantifier + "("
                + subqueries.apply(subquery.query()) + ")";
    }

    public String list(List<? extends Term> terms) {
        return terms.stream().map(this::of).collect(Collectors.joining(", "));
    }

    private String joined(List<Criterion> parts, String operator, String ifEmpty) {
        return parts.isEmpty() ? ifEmpty : parts.stream().map(this::of).collect(Collectors.joining(operator, "(", ")"));
    }

    /** In ABAP, a lone percent sign also matches the null of an outer join. */
    private String like(Criterion.Like like) {
        return "(" + asText(like.value()) + " LIKE " + of(like.pattern()) + " ESCAPE " + Sql.literal(like.escape())
                + " OR " + of(like.pattern()) + " = '%')";
    }

    /** SAP keeps dates and times as text, so one that is not valid still sorts among the others. */
    private String comparison(Criterion.Comparison comparison) {
        Term left = comparison.left();
        Term right = comparison.right();
        String symbol = symbol(comparison.relation());
        if (!isValid(left) || !isValid(right)) {
            return asText(left) + " COLLATE \"C\"" + symbol + asText(right);
        }
        boolean lacksCollation =
                !(left instanceof Term.Column) && Sql.baseType(left.type()).equals("text");
        return of(left) + (lacksCollation ? " COLLATE \"C\"" : "") + symbol + of(right);
    }

    private boolean isValid(Term term) {
        return switch (term) {
            case Term.Constant constant -> Literals.isValid(constant.type(), constant.value());
            case Term.Parameter parameter -> bindings.isValid(parameter);
            case Term.Column ignored -> true;
            case Term.Aggregate ignored -> true;
            case Term.Choice ignored -> true;
            case Term.Operation ignored -> true;
        };
    }

    String asText(Term term) {
        if (term instanceof Term.Constant constant && !isValid(term)) {
            return Literals.of(FieldType.STRING, constant.value());
        } else if (term instanceof Term.Parameter parameter && !isValid(term)) {
            return bindings.sql(parameter.slot(), FieldType.STRING);
        }
        return switch (term.type().kind()) {
            case DATE -> "replace(replace(" + of(term) + "::text, '-infinity', '00000000'), '-', '')";
            case TIME -> "replace(" + of(term) + "::text, ':', '')";
            case CHAR, NUMC, STRING, INT, INT8, DEC, FLOAT -> of(term);
        };
    }

    private static String symbol(Criterion.Relation relation) {
        return switch (relation) {
            case EQ -> " = ";
            case NE -> " <> ";
            case LT -> " < ";
            case LE -> " <= ";
            case GT -> " > ";
            case GE -> " >= ";
        };
    }

    private String choice(Term.Choice choice) {
        Term otherwise = choice.otherwise();
        return "CASE WHEN " + of(choice.condition()) + " THEN " + of(choice.then()) + " ELSE "
                + (otherwise == null ? "NULL" : of(otherwise)) + " END";
    }

    private String aggregate(Term.Aggregate aggregate) {
        Term argument = aggregate.argument();
        if (argument == null) {
            return "count(*)";
        }
        // A sum of floats depends on the order of its terms, which depends on the plan.
        String order = argument.type().kind() == FieldType.Kind.FLOAT ? " ORDER BY " + of(argument) : "";
        return aggregate.function() + "(" + (aggregate.distinct() ? "DISTINCT " : "") + of(argument) + order + ")";
    }

    /** Whether it is one value for all executions, and that is no date or time. */
    boolean isKnownInvalid(Term term) {
        return !isValid(term) && !bindings.varies(term);
    }
}
