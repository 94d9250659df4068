package dev.loadstone.abap.syntax;

import static dev.loadstone.abap.syntax.Trees.at;
import static dev.loadstone.abap.syntax.Trees.each;
import static dev.loadstone.abap.syntax.Trees.is;
import static dev.loadstone.abap.syntax.Trees.name;
import static dev.loadstone.abap.syntax.Trees.optional;
import static dev.loadstone.abap.syntax.Trees.smallNumber;

import dev.loadstone.abap.syntax.AbapParser.AggregateContext;
import dev.loadstone.abap.syntax.AbapParser.CastContext;
import dev.loadstone.abap.syntax.AbapParser.HostContext;
import dev.loadstone.abap.syntax.AbapParser.HostOperandContext;
import dev.loadstone.abap.syntax.AbapParser.QualifiedColumnContext;
import dev.loadstone.abap.syntax.AbapParser.SearchedCaseContext;
import dev.loadstone.abap.syntax.AbapParser.SimpleCaseContext;
import dev.loadstone.abap.syntax.AbapParser.SqlCallContext;
import dev.loadstone.abap.syntax.AbapParser.SqlExpressionContext;
import dev.loadstone.abap.syntax.AbapParser.SqlNegationContext;
import dev.loadstone.abap.syntax.AbapParser.SqlOperandContext;
import dev.loadstone.abap.syntax.AbapParser.SqlParenthesesContext;
import dev.loadstone.abap.syntax.AbapParser.SqlProductContext;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds the values of Open SQL from their parse trees. */
final class SqlExpressions extends AbapBaseVisitor<SqlExpression> {
    private static final SqlExpressions OPERANDS = new SqlExpressions();

    private SqlExpressions() {}

    static SqlExpression of(SqlExpressionContext tree) {
        SqlExpression result = of(tree.sqlProduct(0));
        for (int index = 0; index < tree.operators.size(); index++) {
            result = new SqlExpression.Binary(
                    at(tree),
                    Expressions.operator(tree.operators.get(index).getText()),
                    result,
                    of(tree.sqlProduct(index + 1)));
        }
        return result;
    }

    private static SqlExpression of(SqlProductContext tree) {
        SqlExpression result = of(tree.sqlOperand(0));
        for (int index = 0; index < tree.operators.size(); index++) {
            result = new SqlExpression.Binary(
                    at(tree),
                    Expressions.operator(tree.operators.get(index).getText()),
                    result,
                    of(tree.sqlOperand(index + 1)));
        }
        return result;
    }

    static SqlExpression of(SqlOperandContext tree) {
        return OPERANDS.visit(tree);
    }

    static Expression host(HostContext tree) {
        if (tree.path() != null) {
            return Expressions.cut(Expressions.of(tree.path()), tree.substring());
        }
        return tree.literal() != null ? Expressions.of(tree.literal()) : Expressions.of(tree.expression());
    }

    @Override
    public SqlExpression visitHostOperand(HostOperandContext tree) {
        Expression value = host(tree.host());
        return tree.host().escape == null
                        && value instanceof Expression.Variable
                        && tree.host().path().head().word() != null
                ? new SqlExpression.Column(at(tree), null, name(tree))
                : new SqlExpression.Host(at(tree), value);
    }

    @Override
    public SqlExpression visitQualifiedColumn(QualifiedColumnContext tree) {
        return tree.name == null
                ? new SqlExpression.AllColumns(at(tree), name(tree.table))
                : new SqlExpression.Column(at(tree), name(tree.table), name(tree.name));
    }

    @Override
    public SqlExpression visitAggregate(AggregateContext tree) {
        if (tree.sqlExpression() == null && !is(tree.function, "COUNT")) {
            throw Rejection.syntax(tree, "Expected a column in " + tree.function.getText() + ", but found *.");
        }
        return new SqlExpression.Aggregate(
                at(tree),
                tree.function.getText(),
                tree.distinct != null,
                optional(tree.sqlExpression(), SqlExpressions::of));
    }

    @Override
    public SqlExpression visitCast(CastContext tree) {
        return new SqlExpression.Cast(
                at(tree),
                of(tree.sqlExpression()),
                name(tree.word()),
                each(tree.NUMBER(), size -> smallNumber(size.getSymbol())));
    }

    @Override
    public SqlExpression visitSimpleCase(SimpleCaseContext tree) {
        SqlExpression subject = of(tree.subject);
        return choice(
                at(tree),
                each(
                        tree.values,
                        value -> new SqlCondition.Comparison(at(value), Condition.Relation.EQ, subject, of(value))),
                tree.results,
                tree.otherwise);
    }

    @Override
    public SqlExpression visitSearchedCase(SearchedCaseContext tree) {
        return choice(at(tree), each(tree.sqlCondition(), SqlConditions::of), tree.results, tree.otherwise);
    }

    private static SqlExpression choice(
            Position at,
            List<SqlCondition> conditions,
            List<SqlExpressionContext> results,
            @Nullable SqlExpressionContext otherwise) {
        return new SqlExpression.Case(
                at,
                IntStream.range(0, conditions.size())
                        .mapToObj(index -> new SqlExpression.When(conditions.get(index), of(results.get(index))))
                        .toList(),
                optional(otherwise, SqlExpressions::of));
    }

    @Override
    public SqlExpression visitSqlCall(SqlCallContext tree) {
        return new SqlExpression.FunctionCall(
                at(tree), name(tree.getStart()), each(tree.sqlExpression(), SqlExpressions::of));
    }

    @Override
    public SqlExpression visitSqlParentheses(SqlParenthesesContext tree) {
        return of(tree.sqlExpression());
    }

    @Override
    public SqlExpression visitSqlNegation(SqlNegationContext tree) {
        return new SqlExpression.Negation(at(tree), of(tree.sqlOperand()));
    }
}
