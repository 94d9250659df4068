package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.is;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Condition.Relation;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.parse.AbapParser.BetweenTestContext;
import dev.loadstone.abap.parse.AbapParser.CompareTestContext;
import dev.loadstone.abap.parse.AbapParser.ConditionContext;
import dev.loadstone.abap.parse.AbapParser.ConjunctionContext;
import dev.loadstone.abap.parse.AbapParser.DisjunctionContext;
import dev.loadstone.abap.parse.AbapParser.InstanceTestContext;
import dev.loadstone.abap.parse.AbapParser.ListTestContext;
import dev.loadstone.abap.parse.AbapParser.NegationContext;
import dev.loadstone.abap.parse.AbapParser.RangesTestContext;
import dev.loadstone.abap.parse.AbapParser.StateTestContext;
import dev.loadstone.abap.parse.AbapParser.TestContext;
import java.util.List;
import java.util.function.BinaryOperator;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds logical expressions from their parse trees. */
final class ConditionBuilder {
    private ConditionBuilder() {}

    static Condition of(ConditionContext tree) {
        return each(tree.disjunction(), ConditionBuilder::disjunction).stream()
                .reduce((left, right) -> new Condition.Equivalent(left.at(), left, right))
                .orElseThrow();
    }

    private static Condition disjunction(DisjunctionContext tree) {
        return anyOf(each(tree.conjunction(), ConditionBuilder::conjunction));
    }

    private static Condition conjunction(ConjunctionContext tree) {
        return balanced(
                each(tree.negation(), ConditionBuilder::negation),
                (left, right) -> new Condition.And(left.at(), left, right));
    }

    private static Condition anyOf(List<Condition> conditions) {
        return balanced(conditions, (left, right) -> new Condition.Or(left.at(), left, right));
    }

    /** Joins operands in their order into a shallow tree, so that a long list of ORs needs no deep recursion. */
    static <T> T balanced(List<T> operands, BinaryOperator<T> join) {
        int middle = (operands.size() + 1) / 2;
        return operands.size() == 1
                ? operands.get(0)
                : join.apply(
                        balanced(operands.subList(0, middle), join),
                        balanced(operands.subList(middle, operands.size()), join));
    }

    private static Condition negation(NegationContext tree) {
        if (tree.negation() != null) {
            return new Condition.Not(at(tree), negation(tree.negation()));
        } else if (tree.condition() != null) {
            return of(tree.condition());
        }
        Expression value = ExpressionBuilder.of(tree.expression());
        if (tree.test() != null) {
            return test(at(tree), value, tree.test());
        } else if (value instanceof Expression.Call call) {
            return new Condition.Predicate(at(tree), call);
        }
        throw ParseAborted.syntax(tree, "Expected a comparison such as = or IS INITIAL, but found a value on its own.");
    }

    private static Condition test(Position at, Expression value, TestContext tree) {
        if (tree instanceof CompareTestContext test) {
            return new Condition.Comparison(
                    at, relation(test.relation().getText()), value, ExpressionBuilder.of(test.expression()));
        } else if (tree instanceof BetweenTestContext test) {
            return negatedIf(
                    test.not,
                    new Condition.Between(
                            at,
                            value,
                            ExpressionBuilder.of(test.expression(0)),
                            ExpressionBuilder.of(test.expression(1))));
        } else if (tree instanceof ListTestContext test) {
            return negatedIf(
                    test.not,
                    anyOf(each(
                            test.operand(),
                            entry -> new Condition.Comparison(at, Relation.EQ, value, ExpressionBuilder.of(entry)))));
        } else if (tree instanceof RangesTestContext test) {
            return negatedIf(test.not, new Condition.InRanges(at, value, ExpressionBuilder.of(test.operand())));
        } else if (tree instanceof InstanceTestContext test) {
            return negatedIf(test.not, new Condition.InstanceOf(at, value, ParseTrees.name(test.word())));
        }
        StateTestContext test = (StateTestContext) tree;
        Condition.State state =
                is(test.state, "REQUESTED") ? Condition.State.SUPPLIED : Condition.State.valueOf(test.state.getText());
        return negatedIf(test.not, new Condition.Is(at, value, state));
    }

    private static Condition negatedIf(@Nullable Token not, Condition condition) {
        return not == null ? condition : new Condition.Not(condition.at(), condition);
    }

    static Relation relation(String sign) {
        return switch (sign) {
            case "=" -> Relation.EQ;
            case "<>" -> Relation.NE;
            case "<" -> Relation.LT;
            case "<=" -> Relation.LE;
            case ">" -> Relation.GT;
            case ">=" -> Relation.GE;
            default -> Relation.valueOf(sign.replace('-', '_'));
        };
    }
}
