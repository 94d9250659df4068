package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.text.Bits;
import dev.loadstone.abap.runtime.text.Ranges;
import dev.loadstone.abap.runtime.text.TextComparisons;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Checks logical expressions. In the WHERE of a table statement, the left operands are columns of the row. */
record ConditionChecker(CheckContext context, @Nullable Where where) {
    /** ABAP evaluates the right operands once, before the first row: the steps that do so are added to {@code before}. */
    record Where(Value row, List<Step> before, @Nullable Value rightRow) {}

    Value check(Condition condition) {
        return switch (condition) {
            case Condition.Not not -> new Value.Not(check(not.operand()));
            case Condition.And and -> new Value.And(guarded(and.left()), guarded(and.right()));
            case Condition.Or or -> new Value.Or(guarded(or.left()), guarded(or.right()));
            case Condition.Equivalent both ->
                new Value.Compare(Value.Relation.EQ, asNumber(check(both.left())), asNumber(check(both.right())));
            case Condition.Comparison comparison ->
                comparison(comparison.relation(), comparison.left(), comparison.right());
            case Condition.Between between ->
                new Value.And(
                        comparison(Condition.Relation.GE, between.value(), between.low()),
                        comparison(Condition.Relation.LE, between.value(), between.high()));
            case Condition.Dynamic ignored -> throw CheckAborted.unsupported(condition.at(), "A dynamic WHERE here");
            case Condition.InRanges in -> inRanges(in);
            case Condition.Is is -> state(is);
            case Condition.InstanceOf test ->
                new ObjectChecker(context).isInstance(left(test.value()), test.objectClass());
            case Condition.Predicate predicate -> {
                Value result = new CallChecker(context).functional(predicate.call());
                yield result.type().equals(Internal.BOOLEAN) ? result : new Value.Not(Operands.isInitial(result));
            }
        };
    }

    /** A fault in one operand of AND or OR does not hide those of the other. */
    private Value guarded(Condition condition) {
        return context.attempt(() -> check(condition), Calls.FALSE);
    }

    private static Value asNumber(Value condition) {
        return new Value.Choice(condition, Calls.integer(1), Calls.integer(0));
    }

    private Value left(Expression expression) {
        return where == null ? context.values().read(expression) : column(expression, where.row());
    }

    private Value right(Expression expression, Type other) {
        if (where != null && where.rightRow() != null) {
            return column(expression, where.rightRow());
        }
        Value value = context.values().read(expression, other);
        if (where == null || value instanceof Value.Constant) {
            return value;
        }
        return context.hold(
                value.type() instanceof Generic ? Calls.method(value, "copy", value.type()) : value, where.before());
    }

    private Value column(Expression expression, Value row) {
        Expression root = SyntaxTrees.all(expression, Expression.Variable.class).stream()
                .findFirst()
                .filter(first -> first.at().equals(expression.at()))
                .orElseThrow(() -> CheckAborted.fault(expression.at(), "Expected a component of the table's rows."));
        String name = ((Expression.Variable) root).name();
        boolean whole = name.equals(TableType.TABLE_LINE)
                && !(row.type() instanceof Structure structure && structure.slotOf(name) >= 0);
        Value column = whole ? row : Operands.component(row, new Identifier(root.at(), name));
        return context.inNewScope(() -> {
            context.scope().put(name, Symbol.of(column));
            return context.values().read(expression);
        });
    }

    private Value comparison(Condition.Relation relation, Expression leftSide, Expression rightSide) {
        Position at = rightSide.at();
        return switch (relation) {
            case EQ -> ordering(Value.Relation.EQ, leftSide, rightSide);
            case NE -> ordering(Value.Relation.NE, leftSide, rightSide);
            case LT -> ordering(Value.Relation.LT, leftSide, rightSide);
            case LE -> ordering(Value.Relation.LE, leftSide, rightSide);
            case GT -> ordering(Value.Relation.GT, leftSide, rightSide);
            case GE -> ordering(Value.Relation.GE, leftSide, rightSide);
            case CO ->
                textTest("containsOnly", leftSide, rightSide, (left, right) -> List.of(TextOperands.padded(right, at)));
            case CA ->
                textTest("containsAny", leftSide, rightSide, (left, right) -> List.of(TextOperands.padded(right, at)));
            case CS ->
                textTest(
                        "containsString",
                        leftSide,
                        rightSide,
                        (left, right) -> List.of(TextOperands.string(right, at)));
            case CP ->
                textTest(
                        "coversPattern",
                        leftSide,
                        rightSide,
                        (left, right) -> List.of(TextOperands.width(left), pattern(right, at)));
            case CN -> new Value.Not(comparison(Condition.Relation.CO, leftSide, rightSide));
            case NA -> new Value.Not(comparison(Condition.Relation.CA, leftSide, rightSide));
            case NS -> new Value.Not(comparison(Condition.Relation.CS, leftSide, rightSide));
            case NP -> new Value.Not(comparison(Condition.Relation.CP, leftSide, rightSide));
            case BYTE_CO -> byteTest("containsOnly", leftSide, rightSide);
            case BYTE_CA -> byteTest("containsAny", leftSide, rightSide);
            case BYTE_CS -> byteTest("containsBytes", leftSide, rightSide);
            case BYTE_CN -> new Value.Not(comparison(Condition.Relation.BYTE_CO, leftSide, rightSide));
            case BYTE_NA -> new Value.Not(comparison(Condition.Relation.BYTE_CA, leftSide, rightSide));
            case BYTE_NS -> new Value.Not(comparison(Condition.Relation.BYTE_CS, leftSide, rightSide));
            case O -> bitTest("areOnes", leftSide, rightSide);
            case Z -> bitTest("areZeros", leftSide, rightSide);
            case M -> bitTest("areMixed", leftSide, rightSide);
        };
    }

    private Value ordering(Value.Relation relation, Expression leftSide, Expression rightSide) {
        if (where == null
                && (ArithmeticChecker.isCalculation(leftSide) || ArithmeticChecker.isCalculation(rightSide))) {
            return new ArithmeticChecker(context).compare(relation, leftSide, rightSide);
        }
        if (where == null && (isStringExpression(leftSide) || isStringExpression(rightSide))) {
            return new Value.Compare(
                    relation,
                    context.values().embedded(leftSide),
                    context.values().embedded(rightSide));
        }
        Value left = left(leftSide);
        return Operands.compare(relation, left, right(rightSide, left.type()), rightSide.at());
    }

    /** The method takes the left text, then the further arguments, which are made from both operands. */
    private Value textTest(
            String method, Expression leftSide, Expression rightSide, BiFunction<Value, Value, List<Value>> further) {
        Value left = left(leftSide);
        Value right = right(rightSide, left.type());
        List<Value> arguments = new ArrayList<>(List.of(TextOperands.padded(left, leftSide.at())));
        arguments.addAll(further.apply(left, right));
        return Calls.call(TextComparisons.class, method, Internal.BOOLEAN, arguments);
    }

    private Value byteTest(String method, Expression leftSide, Expression rightSide) {
        return Calls.function(
                TextComparisons.class,
                method,
                Internal.BOOLEAN,
                ByteChecker.characters(left(leftSide), leftSide.at()),
                ByteChecker.characters(right(rightSide, Scalar.XSTRING), rightSide.at()));
    }

    private Value bitTest(String method, Expression leftSide, Expression rightSide) {
        return Calls.function(
                Bits.class,
                method,
                Internal.BOOLEAN,
                ByteChecker.hexadecimal(left(leftSide), leftSide.at()),
                ByteChecker.hexadecimal(right(rightSide, Scalar.XSTRING), rightSide.at()));
    }

    private static boolean isStringExpression(Expression expression) {
        return expression instanceof Expression.Template
                || (expression instanceof Expression.Binary binary
                        && binary.operator() == Expression.Operator.CONCATENATE);
    }

    private static Value pattern(Value value, Position at) {
        return Calls.function(
                TextComparisons.class,
                "pattern",
                Scalar.STRING,
                TextOperands.string(value, at),
                TextOperands.width(value));
    }

    private Value inRanges(Condition.InRanges in) {
        Value value = left(in.value());
        Value ranges = in.ranges() instanceof Constructor
                ? NameChecker.asTable(
                        context.values().read(in.ranges(), TableType.rangeOf(value.type())),
                        in.ranges().at())
                : context.names().table(in.ranges());
        TableType type = TableOperands.typeOf(ranges);
        if (!type.isGeneric()
                && !type.line().names().equals(List.of("SIGN", "OPTION", "LOW", "HIGH"))
                && type.line().size() != 4) {
            throw CheckAborted.expected(in.ranges().at(), "a table of ranges, with SIGN, OPTION, LOW and HIGH", type);
        }
        return Calls.function(Ranges.class, "contain", Internal.BOOLEAN, Operands.cell(value), ranges);
    }

    private Value state(Condition.Is is) {
        return switch (is.state()) {
            case INITIAL -> Operands.isInitial(left(is.value()));
            case ASSIGNED ->
                new Value.IsAssigned(
                        context.targets().fieldSymbol(is.value(), Generic.ANY).variable());
            case BOUND -> {
                Value reference = left(is.value());
                if (!(reference.type() instanceof Reference || reference.type() instanceof Generic)) {
                    throw CheckAborted.expected(is.at(), "a reference before IS BOUND", reference.type());
                }
                yield Calls.method(
                        reference.type() instanceof Generic
                                ? new Value.Content(reference, Reference.TO_DATA)
                                : reference,
                        "isBound",
                        Internal.BOOLEAN);
            }
            case SUPPLIED -> {
                Callable callable = context.callable();
                Callable.Formal formal = callable != null && is.value() instanceof Expression.Variable name
                        ? callable.formal(name.name())
                        : null;
                if (formal == null) {
                    // A method that is pasted without its definition lacks its parameters.
                    Value other = context.values().read(is.value());
                    throw other.type() == Generic.UNKNOWN
                            ? CheckAborted.silently()
                            : CheckAborted.fault(is.at(), "Expected a parameter before IS SUPPLIED.");
                }
                yield Operands.compare(Value.Relation.NE, new Value.Var(formal.supplied()), 0);
            }
        };
    }
}
