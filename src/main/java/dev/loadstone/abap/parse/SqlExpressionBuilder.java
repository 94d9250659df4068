package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.optional;
import static dev.loadstone.abap.parse.ParseTrees.smallNumber;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.SqlCondition;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.parse.AbapParser.AggregateContext;
import dev.loadstone.abap.parse.AbapParser.CastContext;
import dev.loadstone.abap.parse.AbapParser.HostContext;
import dev.loadstone.abap.parse.AbapParser.HostOperandContext;
import dev.loadstone.abap.parse.AbapParser.QualifiedColumnContext;
import dev.loadstone.abap.parse.AbapParser.SearchedCaseContext;
import dev.loadstone.abap.parse.AbapParser.SimpleCaseContext;
import dev.loadstone.abap.parse.AbapParser.SqlCallContext;
import dev.loadstone.abap.parse.AbapParser.SqlExpressionContext;
import dev.loadstone.abap.parse.AbapParser.SqlNegationContext;
import dev.loadstone.abap.parse.AbapParser.SqlOperandContext;
import dev.loadstone.abap.parse.AbapParser.SqlParenthesesContext;
import dev.loadstone.abap.parse.AbapParser.SqlProductContext;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds the values of Open SQL from their parse trees. */
final class SqlExpressionBuilder extends AbapBaseVisitor<SqlExpression> {
    private static final SqlExpressionBuilder OPERANDS = new SqlExpressionBuilder();

    private SqlExpressionBuilder() {}

    static SqlExpression of(SqlExpressionContext tree) {
        SqlExpression result = of(tree.sqlProduct(0));
        for (int index = 0; index < tree.operators.size(); index++) {
            result = new SqlExpression.Binary(
                    at(tree),
                    ExpressionBuilder.operator(tree.operators.get(index).getText()),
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
                    ExpressionBuilder.operator(tree.operators.get(index).getText()),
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
            return ExpressionBuilder.cut(ExpressionBuilder.of(tree.path()), tree.substring());
        }
        return tree.literal() != null ? ExpressionBuilder.of(tree.literal()) : ExpressionBuilder.of(tree.expression());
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
            throw ParseAborted.syntax(tree, "Expected a column in " + tree.function.getText() + ", but found *.");
        }
        return new SqlExpression.Aggregate(
                at(tree),
                tree.function.getText(),
                tree.distinct != null,
                optional(tree.sqlExpression(), SqlExpressionBuilder::of));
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
        return choice(at(tree), each(tree.sqlCondition(), SqlConditionBuilder::of), tree.results, tree.otherwise);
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
                optional(otherwise, SqlExpressionBuilder::of));
    }

    @Override
    public SqlExpression visitSqlCall(SqlCallContext tree) {
        if (tree.sqlArgument().stream().anyMatch(argument -> argument.word() != null)) {
            throw ParseAborted.unsupported(
                    tree, "The function " + tree.getStart().getText() + " is not supported inside a SELECT.");
        }
        return new SqlExpression.FunctionCall(
                at(tree), name(tree.getStart()), each(tree.sqlArgument(), argument -> of(argument.sqlExpression())));
    }

    @Override
    public SqlExpression visitDynamicOperand(AbapParser.DynamicOperandContext tree) {
        return new SqlExpression.Dynamic(at(tree), host(tree.dynamicSql().host()));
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
