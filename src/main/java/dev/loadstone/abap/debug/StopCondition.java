package dev.loadstone.abap.debug;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.parse.ParsedCode;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.text.TextComparisons;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.runtime.value.Instance;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.model.problem.Refusal;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The condition of a breakpoint. It is interpreted, so that it can change while the routine runs, and changes nothing. */
public final class StopCondition {
    private static final String SUPPORTED =
            "A breakpoint's condition compares variables, components, attributes and literals with = <> < <= > >= CP NP CS NS, BETWEEN,"
                    + " IS INITIAL and IS ASSIGNED, joined by AND, OR and NOT.";

    private final Test test;

    private interface Test extends BiPredicate<Inspector, Frame> {}

    private interface Operand extends BiFunction<Inspector, Frame, Cell> {}

    /** Refuses a text that is no such condition. */
    public StopCondition(String text) {
        ParsedCode code = AbapSyntax.parse("IF " + text.strip().replaceFirst("\\.$", "") + "\n. ENDIF.");
        if (!code.problems().isEmpty()) {
            throw new Refusal(code.problems().get(0).message());
        }
        List<Statement> statements = code.statements();
        if (statements.size() != 1
                || !(statements.get(0) instanceof FlowStatement.If choice)
                || choice.branches().size() != 1
                || !choice.branches().get(0).body().isEmpty()) {
            throw new Refusal(SUPPORTED);
        }
        test = testOf(choice.branches().get(0).condition());
    }

    /** Refuses if it names what the frame does not have, or compares what cannot be compared */
    public boolean holds(Inspector inspector, Frame frame) {
        try {
            return test.test(inspector, frame);
        } catch (AbapException failure) {
            throw new Refusal(String.valueOf(failure.getMessage()));
        }
    }

    private static Test testOf(Condition condition) {
        return switch (condition) {
            case Condition.Not not -> testOf(not.operand()).negate()::test;
            case Condition.And and -> testOf(and.left()).and(testOf(and.right()))::test;
            case Condition.Or or -> testOf(or.left()).or(testOf(or.right()))::test;
            case Condition.Comparison comparison ->
                between(comparison.left(), relation(comparison.relation()), comparison.right());
            case Condition.Between range ->
                between(range.value(), relation(Condition.Relation.GE), range.low())
                        .and(between(range.value(), relation(Condition.Relation.LE), range.high()))::test;
            case Condition.Is is -> state(is);
            case Condition.InstanceOf ignored -> throw new Refusal(SUPPORTED);
            case Condition.Dynamic ignored -> throw new Refusal(SUPPORTED);
            case Condition.InRanges ignored -> throw new Refusal(SUPPORTED);
            case Condition.Predicate ignored -> throw new Refusal(SUPPORTED);
            case Condition.Equivalent ignored -> throw new Refusal(SUPPORTED);
        };
    }

    private static Test state(Condition.Is is) {
        return switch (is.state()) {
            case INITIAL -> {
                Operand value = assigned(is.value());
                yield (inspector, frame) -> value.apply(inspector, frame).isInitial();
            }
            case ASSIGNED -> {
                Operand value = operand(is.value());
                yield (inspector, frame) -> value.apply(inspector, frame).isBound();
            }
            case BOUND, SUPPLIED -> throw new Refusal(SUPPORTED);
        };
    }

    private static Test between(Expression left, BiPredicate<Cell, Cell> relation, Expression right) {
        Operand first = assigned(left);
        Operand second = assigned(right);
        return (inspector, frame) -> relation.test(first.apply(inspector, frame), second.apply(inspector, frame));
    }

    private static BiPredicate<Cell, Cell> relation(Condition.Relation relation) {
        return switch (relation) {
            case EQ -> (left, right) -> Comparisons.cells(left, right) == 0;
            case LT -> (left, right) -> Comparisons.cells(left, right) < 0;
            case GT -> (left, right) -> Comparisons.cells(left, right) > 0;
            case CP -> (left, right) -> TextComparisons.fitsPattern(left.text(), left.width(), right.text());
            case CS ->
                (left, right) -> left.padded()
                        .toUpperCase(Locale.ROOT)
                        .contains(right.text().toUpperCase(Locale.ROOT));
            case NE -> relation(Condition.Relation.EQ).negate();
            case GE -> relation(Condition.Relation.LT).negate();
            case LE -> relation(Condition.Relation.GT).negate();
            case NP -> relation(Condition.Relation.CP).negate();
            case NS -> relation(Condition.Relation.CS).negate();
            case CO, CN, CA, NA, BYTE_CO, BYTE_CN, BYTE_CA, BYTE_NA, BYTE_CS, BYTE_NS, O, Z, M ->
                throw new Refusal(SUPPORTED);
        };
    }

    private static Operand assigned(Expression expression) {
        Operand operand = operand(expression);
        return (inspector, frame) -> {
            Cell cell = operand.apply(inspector, frame);
            if (!cell.isBound()) {
                throw new Refusal("A field symbol is not assigned. Test it with IS ASSIGNED first.");
            }
            return cell;
        };
    }

    private static Operand operand(Expression expression) {
        return switch (expression) {
            case Expression.TextLiteral literal ->
                constant(
                        literal.value().stripTrailing(),
                        Scalar.character(Math.max(1, literal.value().length())));
            case Expression.StringLiteral literal -> constant(literal.value(), Scalar.STRING);
            case Expression.NumberLiteral literal -> constant(new BigDecimal(literal.value()), Scalar.DECFLOAT34);
            case Expression.Variable variable ->
                variable.name().equals("SPACE") ? constant("", Scalar.FLAG) : variable(variable.name(), false);
            case Expression.TableBody body ->
                body.base() instanceof Expression.Variable table ? variable(table.name(), true) : operand(body.base());
            case Expression.Component component -> {
                Operand base = assigned(component.base());
                yield (inspector, frame) ->
                        base.apply(inspector, frame).required(component.name().text());
            }
            case Expression.Substring part -> {
                Operand base = assigned(part.base());
                int offset = number(part.offset(), 0);
                int length = number(part.length(), -1);
                yield (inspector, frame) -> base.apply(inspector, frame).part(offset, length);
            }
            case Expression.Attribute attribute ->
                attribute(assigned(attribute.base()), attribute.name().text());
            case Expression.StaticAttribute ignored -> throw new Refusal(SUPPORTED);
            case Expression.Dereference ignored -> throw new Refusal(SUPPORTED);
            case Expression.TableLine ignored -> throw new Refusal(SUPPORTED);
            case Expression.Operation ignored -> throw new Refusal(SUPPORTED);
            case Expression.InlineDeclaration ignored -> throw new Refusal(SUPPORTED);
        };
    }

    private static Operand attribute(Operand reference, String name) {
        return (inspector, frame) -> {
            Cell found = reference.apply(inspector, frame).get() instanceof Instance object
                    ? object.attributes().get(name.substring(name.indexOf('~') + 1))
                    : null;
            if (found == null) {
                throw new Refusal("There is no object with an attribute " + name + " here.");
            }
            return found;
        };
    }

    private static int number(@Nullable Expression expression, int ifAbsent) {
        if (expression instanceof Expression.NumberLiteral literal) {
            return literal.value().intValue();
        } else if (expression != null) {
            throw new Refusal("In a breakpoint's condition, offset and length are numbers.");
        }
        return ifAbsent;
    }

    private static Operand constant(Object value, Scalar type) {
        Cell cell = Cell.of(value, type);
        return (inspector, frame) -> cell;
    }

    private static Operand variable(String name, boolean body) {
        return (inspector, frame) -> {
            Cell cell = inspector.find(frame, name, body);
            if (cell == null) {
                throw new Refusal("There is no variable " + name + " here.");
            }
            return cell;
        };
    }
}
