package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.optional;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.SqlCondition;
import dev.loadstone.abap.ast.SqlCondition.Quantifier;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.parse.AbapParser.InTestContext;
import dev.loadstone.abap.parse.AbapParser.LikeTestContext;
import dev.loadstone.abap.parse.AbapParser.NullTestContext;
import dev.loadstone.abap.parse.AbapParser.SqlBetweenTestContext;
import dev.loadstone.abap.parse.AbapParser.SqlCompareTestContext;
import dev.loadstone.abap.parse.AbapParser.SqlConditionContext;
import dev.loadstone.abap.parse.AbapParser.SqlConjunctionContext;
import dev.loadstone.abap.parse.AbapParser.SqlFactorContext;
import dev.loadstone.abap.parse.AbapParser.SqlTestContext;
import dev.loadstone.abap.parse.AbapParser.SubqueryTestContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds the conditions of Open SQL from their parse trees. */
final class SqlConditionBuilder {
    private SqlConditionBuilder() {}

    static SqlCondition of(SqlConditionContext tree) {
        return ConditionBuilder.balanced(
                each(tree.sqlConjunction(), SqlConditionBuilder::conjunction),
                (left, right) -> new SqlCondition.Or(left.at(), left, right));
    }

    private static SqlCondition conjunction(SqlConjunctionContext tree) {
        return ConditionBuilder.balanced(
                each(tree.sqlFactor(), SqlConditionBuilder::factor),
                (left, right) -> new SqlCondition.And(left.at(), left, right));
    }

    private static SqlCondition factor(SqlFactorContext tree) {
        if (tree.sqlFactor() != null) {
            return new SqlCondition.Not(at(tree), factor(tree.sqlFactor()));
        } else if (tree.dynamicSql() != null) {
            return new SqlCondition.Dynamic(
                    at(tree), SqlExpressionBuilder.host(tree.dynamicSql().host()));
        } else if (tree.subquery() != null) {
            return new SqlCondition.Exists(at(tree), SqlBuilder.subquery(tree.subquery()));
        }
        return tree.sqlCondition() != null
                ? of(tree.sqlCondition())
                : test(at(tree), SqlExpressionBuilder.of(tree.sqlExpression()), tree.sqlTest());
    }

    private static SqlCondition test(Position at, SqlExpression value, SqlTestContext tree) {
        if (tree instanceof SqlCompareTestContext test) {
            return new SqlCondition.Comparison(
                    at,
                    ConditionBuilder.relation(test.ordering().getText()),
                    value,
                    SqlExpressionBuilder.of(test.sqlExpression()));
        } else if (tree instanceof SubqueryTestContext test) {
            Quantifier quantifier = test.quantifier == null
                    ? Quantifier.ONE
                    : is(test.quantifier, "ALL") ? Quantifier.ALL : Quantifier.ANY;
            return new SqlCondition.Subquery(
                    at,
                    ConditionBuilder.relation(test.ordering().getText()),
                    value,
                    quantifier,
                    SqlBuilder.subquery(test.subquery()));
        } else if (tree instanceof SqlBetweenTestContext test) {
            return negatedIf(
                    test.not,
                    new SqlCondition.Between(
                            at,
                            value,
                            SqlExpressionBuilder.of(test.sqlExpression(0)),
                            SqlExpressionBuilder.of(test.sqlExpression(1))));
        } else if (tree instanceof LikeTestContext test) {
            return negatedIf(
                    test.not,
                    new SqlCondition.Like(
                            at,
                            value,
                            SqlExpressionBuilder.of(test.sqlOperand(0)),
                            optional(test.sqlOperand(1), SqlExpressionBuilder::of)));
        } else if (tree instanceof InTestContext test) {
            return negatedIf(test.not, membership(at, value, test));
        }
        NullTestContext test = (NullTestContext) tree;
        return negatedIf(
                test.not,
                is(test.state, "NULL") ? new SqlCondition.IsNull(at, value) : new SqlCondition.IsInitial(at, value));
    }

    private static SqlCondition membership(Position at, SqlExpression value, InTestContext test) {
        if (test.subquery() != null) {
            return new SqlCondition.Subquery(
                    at, Condition.Relation.EQ, value, Quantifier.ANY, SqlBuilder.subquery(test.subquery()));
        }
        return test.path() != null
                ? new SqlCondition.InRanges(at, value, ExpressionBuilder.of(test.path()))
                : new SqlCondition.InList(at, value, each(test.sqlOperand(), SqlExpressionBuilder::of));
    }

    private static SqlCondition negatedIf(@Nullable Token not, SqlCondition condition) {
        return not == null ? condition : new SqlCondition.Not(condition.at(), condition);
    }
}
