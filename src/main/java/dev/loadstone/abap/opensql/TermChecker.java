package dev.loadstone.abap.opensql;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Node;
import dev.loadstone.abap.ast.SqlCondition;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.query.Term.Operator;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.model.value.FieldType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Checks the values in a query. */
final class TermChecker {
    private final HostScope abap;
    private final HostArguments hosts;
    private final TableScope scope;
    private final Function<SqlCondition, Criterion> conditions;

    TermChecker(HostScope abap, HostArguments hosts, TableScope scope, Function<SqlCondition, Criterion> conditions) {
        this.abap = abap;
        this.hosts = hosts;
        this.scope = scope;
        this.conditions = conditions;
    }

    Term term(SqlExpression expression) {
        return switch (expression) {
            case SqlExpression.Column column -> scope.column(column);
            case SqlExpression.Host host -> hosts.term(host.value(), null);
            case SqlExpression.Aggregate aggregate -> aggregate(aggregate);
            case SqlExpression.Binary binary -> binary(binary);
            case SqlExpression.Negation negation -> sign(Operator.NEGATE, negation.operand());
            case SqlExpression.FunctionCall call -> function(call);
            case SqlExpression.Case choice -> choice(choice, 0);
            case SqlExpression.AllColumns ignored -> throw syntax(expression, "Expected a column, but found *.");
            case SqlExpression.Cast cast -> new CastChecker(abap).cast(cast, term(cast.value()));
            case SqlExpression.Dynamic ignored ->
                throw syntax(expression, "A dynamic part in parentheses stands for a whole list, by itself.");
        };
    }

    /** The right side of a comparison, where code without {@code @} means a variable by a bare name. */
    Term comparedWith(Term left, SqlExpression right) {
        Expression host = right instanceof SqlExpression.Host written ? written.value() : null;
        if (right instanceof SqlExpression.Column column
                && column.table() == null
                && (abap.isVariable(column.name().text()) || !scope.has(column.name()))) {
            host = new Expression.Variable(column.at(), column.name().text());
        }
        return comparable(left, host != null ? hosts.term(host, left.type()) : term(right), right);
    }

    Term comparable(Term left, Term right, Node place) {
        if (!SqlTypes.areComparable(left.type(), right.type())) {
            throw syntax(
                    place,
                    "Expected a value that goes with type " + left.type() + ", but found type " + right.type() + ".");
        }
        return right;
    }

    Term text(SqlExpression expression) {
        Term term = term(expression);
        if (term.type().isNumber()) {
            throw syntax(expression, "Expected text, but found type " + term.type() + ".");
        }
        return term;
    }

    Term number(SqlExpression expression) {
        Term term = term(expression);
        if (!term.type().isNumber()) {
            throw syntax(expression, "Expected a number, but found type " + term.type() + ".");
        }
        return term;
    }

    private Term aggregate(SqlExpression.Aggregate aggregate) {
        Term.Summary function = Term.Summary.valueOf(aggregate.function());
        SqlExpression written = aggregate.argument();
        if (written == null) {
            return new Term.Aggregate(function, false, null, FieldType.INT8);
        }
        Term argument = switch (function) {
            case SUM, AVG -> number(written);
            case COUNT, MIN, MAX -> term(written);
        };
        if (!argument.all(Term.Aggregate.class).isEmpty()) {
            throw syntax(written, "An aggregate cannot contain another.");
        }
        return new Term.Aggregate(
                function, aggregate.distinct(), argument, SqlTypes.ofSummary(function, argument.type()));
    }

    private Term binary(SqlExpression.Binary binary) {
        return switch (binary.operator()) {
            case CONCATENATE -> chain(binary);
            case ADD -> arithmetic(Operator.ADD, binary);
            case SUBTRACT -> arithmetic(Operator.SUBTRACT, binary);
            case MULTIPLY -> arithmetic(Operator.MULTIPLY, binary);
            case DIVIDE -> quotient(binary);
            case DIV, MOD, POWER, BIT_AND, BIT_OR, BIT_XOR ->
                throw new IllegalArgumentException("The grammar of Open SQL has no " + binary.operator());
        };
    }

    private Term arithmetic(Operator operator, SqlExpression.Binary binary) {
        Term left = number(binary.left());
        Term right = number(binary.right());
        return new Term.Operation(
                operator, List.of(left, right), SqlTypes.ofArithmetic(operator, left.type(), right.type()));
    }

    private Term quotient(SqlExpression.Binary binary) {
        List<Term> parts = List.of(number(binary.left()), number(binary.right()));
        if (parts.stream().noneMatch(part -> part.type().equals(FieldType.FLOAT))) {
            throw abap.fault(CodeProblem.unsupported(
                    binary.at(),
                    "Inside a SELECT, / divides only floats. Use DIVISION( a, b, decimals ), or CAST both AS FLTP."));
        }
        return new Term.Operation(Operator.DIVIDE, parts, FieldType.FLOAT);
    }

    private Term sign(Operator operator, SqlExpression operand) {
        Term value = number(operand);
        return new Term.Operation(
                operator, List.of(value), SqlTypes.ofArithmetic(operator, value.type(), value.type()));
    }

    /** With {@code &&}, a blank constant gives one blank. It is joined from the right, where it does not trail. */
    private Term chain(SqlExpression.Binary binary) {
        List<Term> links = links(binary).map(this::text).toList();
        Term rest = links.getLast();
        for (Term link : links.reversed().subList(1, links.size())) {
            boolean blank = link instanceof Term.Constant constant
                    && link.type().kind() == FieldType.Kind.CHAR
                    && constant.value().equals("");
            rest = blank
                    ? new Term.Operation(
                            Operator.CONCAT_WITH_SPACE,
                            List.of(link, rest, new Term.Constant(FieldType.INT, 1)),
                            joinedType(link, rest))
                    : concatenation(link, rest);
        }
        return rest;
    }

    private static Stream<SqlExpression> links(SqlExpression expression) {
        return expression instanceof SqlExpression.Binary binary && binary.operator() == Expression.Operator.CONCATENATE
                ? Stream.of(binary.left(), binary.right()).flatMap(TermChecker::links)
                : Stream.of(expression);
    }

    private static Term concatenation(Term first, Term second) {
        return new Term.Operation(Operator.CONCAT, List.of(first, second), joinedType(first, second));
    }

    private static FieldType joinedType(Term first, Term second) {
        return first.type().equals(FieldType.STRING) || second.type().equals(FieldType.STRING)
                ? FieldType.STRING
                : FieldType.character(Scalar.of(first.type()).length()
                        + Scalar.of(second.type()).length());
    }

    private Term function(SqlExpression.FunctionCall call) {
        String name = call.function().text();
        return switch (name) {
            case "ABS" -> sign(Operator.ABS, arguments(call, 1).get(0));
            case "CONCAT" ->
                concatenation(
                        text(arguments(call, 2).get(0)), text(call.arguments().get(1)));
            case "LENGTH" ->
                new Term.Operation(
                        Operator.LENGTH, List.of(text(arguments(call, 1).get(0))), FieldType.INT);
            case "LEFT", "RIGHT" -> part(Operator.valueOf(name), arguments(call, 2));
            case "SUBSTRING" -> part(Operator.SUBSTRING, arguments(call, 3));
            case "COALESCE" ->
                coalesce(arguments(call, Math.max(2, call.arguments().size())));
            default -> new SqlFunctionChecker(abap, hosts, this, call).check();
        };
    }

    List<SqlExpression> arguments(SqlExpression.FunctionCall call, int count) {
        if (call.arguments().size() != count) {
            throw syntax(
                    call,
                    "Expected " + count + " arguments for " + call.function() + ", but found "
                            + call.arguments().size() + ".");
        }
        return call.arguments();
    }

    private Term part(Operator operator, List<SqlExpression> arguments) {
        List<Term> parts = new ArrayList<>(List.of(text(arguments.get(0))));
        for (SqlExpression argument : arguments.subList(1, arguments.size())) {
            if (!(argument instanceof SqlExpression.Host host)) {
                throw unsupported(argument, "A position or length that is no literal or variable");
            }
            parts.add(hosts.count(host.value()));
        }
        int length = parts.get(parts.size() - 1) instanceof Term.Constant constant ? (Integer) constant.value() : 0;
        return new Term.Operation(
                operator,
                parts,
                length > 0 ? FieldType.character(Math.min(length, FieldType.MAX_TEXT_LENGTH)) : FieldType.STRING);
    }

    private Term coalesce(List<SqlExpression> arguments) {
        Term first = term(arguments.get(0));
        List<Term> parts = Stream.concat(
                        Stream.of(first), arguments.stream().skip(1).map(next -> comparedWith(first, next)))
                .toList();
        return new Term.Operation(
                Operator.COALESCE, parts, parts.stream().map(Term::type).reduce(first.type(), SqlTypes::common));
    }

    private Term choice(SqlExpression.Case choice, int index) {
        SqlExpression.When branch = choice.branches().get(index);
        Criterion condition = conditions.apply(branch.condition());
        Term then = term(branch.result());
        SqlExpression last = choice.otherwise();
        Term otherwise =
                index + 1 < choice.branches().size() ? choice(choice, index + 1) : last == null ? null : term(last);
        FieldType type = otherwise == null
                ? then.type()
                : SqlTypes.common(
                        then.type(), comparable(then, otherwise, choice).type());
        return new Term.Choice(condition, then, otherwise, type);
    }

    RuntimeException syntax(Node place, String message) {
        return abap.fault(CodeProblem.syntax(place.at(), message));
    }

    RuntimeException unsupported(Node place, String what) {
        return abap.fault(CodeProblem.unsupported(
                place.at(), what + " is not supported inside a SELECT. Read the columns, and calculate in ABAP."));
    }
}
