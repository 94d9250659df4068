package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.NumberFunctions;
import dev.loadstone.abap.runtime.number.DecimalFunctions;
import dev.loadstone.abap.runtime.number.Floats;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Type;
import dev.loadstone.abap.type.TypeRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Checks one arithmetic expression. Its calculation type follows from all its operands and its target, so the operands
 * are gathered first and the tree is built once the type is known.
 */
final class ArithmeticChecker {
    private static final Set<String> ROUNDING_FUNCTIONS = Set.of("ABS", "SIGN", "CEIL", "FLOOR", "TRUNC", "FRAC");
    private static final Set<String> OTHER_FUNCTIONS = Set.of("NMAX", "NMIN", "IPOW");

    private final CheckContext context;
    private final List<Value> generic = new ArrayList<>();
    private final List<Step> steps = new ArrayList<>();
    private Scalar type = Scalar.INT;
    private @Nullable Value runTimeType;

    ArithmeticChecker(CheckContext context) {
        this.context = context;
    }

    static boolean isCalculation(Expression expression) {
        return switch (expression) {
            case Expression.Negation ignored -> true;
            case Expression.Binary binary -> Operator.of(binary.operator()) != null;
            case Expression.Call call ->
                ROUNDING_FUNCTIONS.contains(functionOf(call)) || OTHER_FUNCTIONS.contains(functionOf(call));
            case Expression.Operation ignored -> false;
            case Expression.Literal ignored -> false;
            case Expression.Designator ignored -> false;
            case Expression.InlineDeclaration ignored -> false;
        };
    }

    /** As text, the result of these functions has no decimals, though it has its argument's type. */
    static Value forText(Expression expression, Value value) {
        return Set.of("CEIL", "FLOOR", "TRUNC").contains(functionOf(expression))
                        && value instanceof Value.Call
                        && value.type() instanceof Scalar packed
                        && packed.is(Scalar.Kind.P)
                ? Operands.convert(value, Scalar.packed(packed.length(), 0))
                : value;
    }

    private static String functionOf(Expression expression) {
        return expression instanceof Expression.Call call && call.callee() instanceof Expression.Variable name
                ? name.name()
                : "";
    }

    Value check(Expression expression, @Nullable Type wanted) {
        if (expression instanceof Expression.Call call && context.owner().method(functionOf(call)) != null) {
            return new CallChecker(context).functional(call);
        }
        if (ROUNDING_FUNCTIONS.contains(functionOf(expression))) {
            Expression argument =
                    FunctionArguments.of((Expression.Call) expression, "VAL").required("VAL");
            if (!isCalculation(argument)) {
                Value result =
                        ofOwnType(functionOf(expression), context.values().read(argument), argument.at());
                return wanted instanceof Scalar target && target.isCharacterLike()
                        ? forText(expression, result)
                        : result;
            }
        }
        if (wanted instanceof Scalar target) {
            type = TypeRules.calculation(target);
        }
        Supplier<Value> term = gather(expression);
        settle();
        return finish(term.get());
    }

    /** For a target whose type only the run knows. */
    Value checkFor(Expression expression, Value target) {
        generic.add(target);
        return check(expression, null);
    }

    /** A comparison in which at least one side calculates: both do so in one type. */
    Value compare(Value.Relation relation, Expression left, Expression right) {
        Supplier<Value> one = gather(left);
        Supplier<Value> other = gather(right);
        settle();
        return finish(Operands.compare(relation, one.get(), other.get(), left.at()));
    }

    private Value ofOwnType(String function, Value argument, Position at) {
        if (argument.type() instanceof Generic) {
            return Calls.function(
                    NumberFunctions.class, "applyToCell", Generic.NUMERIC, Calls.string(function), argument);
        }
        if (!(argument.type() instanceof Scalar scalar)) {
            throw CheckAborted.expected(at, "a number", argument.type());
        }
        Scalar own = scalar.isNumeric() ? scalar : TypeRules.calculation(scalar);
        return Calls.function(
                NumberFunctions.class,
                "apply",
                own,
                Calls.string(function),
                Operands.convert(argument, own),
                Calls.object(own));
    }

    private void settle() {
        if (!generic.isEmpty()) {
            List<Value> arguments = new ArrayList<>(generic);
            arguments.add(0, Calls.object(type));
            runTimeType = context.hold(
                    Calls.call(Operator.class, "calculationType", new Internal(Scalar.class), arguments), steps);
        }
    }

    private Value finish(Value result) {
        if (generic.stream().anyMatch(operand -> operand.type() == Generic.UNKNOWN)
                && !result.type().equals(Internal.BOOLEAN)) {
            return Operands.unknown();
        }
        return steps.isEmpty() ? result : new Value.Computed(steps, result);
    }

    private Supplier<Value> gather(Expression expression) {
        String name = functionOf(expression);
        boolean builtIn = context.owner().method(name) == null;
        return switch (expression) {
            case Expression.Call call when builtIn && DecimalFunctions.NAMES.contains(name) -> floating(call, name);
            case Expression.Call call when builtIn && isCalculation(call) -> function(call, name);
            case Expression.Negation negation ->
                combined(Operator.SUBTRACT, operand(Calls.integer(0), negation.at()), gather(negation.operand()));
            case Expression.Binary binary when isCalculation(binary) -> binary(binary);
            case Expression.Operation ignored -> operand(expression);
            case Expression.Literal ignored -> operand(expression);
            case Expression.Designator ignored -> operand(expression);
            case Expression.InlineDeclaration ignored -> operand(expression);
        };
    }

    private Supplier<Value> binary(Expression.Binary binary) {
        Operator operator = Objects.requireNonNull(Operator.of(binary.operator()));
        if (operator == Operator.POWER) {
            type = TypeRules.calculation(type, Scalar.FLOAT);
        }
        return combined(operator, gather(binary.left()), gather(binary.right()));
    }

    private Supplier<Value> operand(Expression expression) {
        Value value = context.values().read(expression);
        // ABAP runs all methods first, so even an operand to their left shows what they have changed.
        return operand(MethodCallChecker.callsIn(value) ? context.hold(value, steps) : value, expression.at());
    }

    private Supplier<Value> operand(Value value, Position at) {
        if (value.type() instanceof Generic) {
            Value cell = context.repeatable(value, steps);
            generic.add(cell);
            return () -> cell;
        }
        if (!(Comparisons.asField(value.type()) instanceof Scalar scalar) || scalar.isEnumerated()) {
            throw CheckAborted.expected(at, "a number", value.type());
        }
        type = TypeRules.calculation(type, scalar);
        return () -> runTimeType == null ? Operands.convert(value, type) : Operands.cell(value);
    }

    private Supplier<Value> combined(Operator operator, Supplier<Value> left, Supplier<Value> right) {
        return () -> runTimeType == null
                ? new Value.Arithmetic(operator, left.get(), right.get())
                : Calls.method(Calls.object(operator), "apply", Generic.NUMERIC, runTimeType, left.get(), right.get());
    }

    /** A floating point function calculates in decfloat34 if the expression around it does. */
    private Supplier<Value> floating(Expression.Call call, String name) {
        type = TypeRules.calculation(type, Scalar.FLOAT);
        Supplier<Value> argument = gather(FunctionArguments.of(call, "VAL").required("VAL"));
        return () -> {
            if (runTimeType != null) {
                return Calls.function(
                        NumberFunctions.class,
                        "applyInType",
                        Generic.NUMERIC,
                        Calls.string(name),
                        runTimeType,
                        argument.get());
            }
            return type.is(Scalar.Kind.F)
                    ? Calls.function(Floats.class, "function", type, Calls.string(name), argument.get())
                    : Calls.function(DecimalFunctions.class, "apply", type, Calls.string(name), argument.get());
        };
    }

    private Supplier<Value> function(Expression.Call call, String name) {
        if (ROUNDING_FUNCTIONS.contains(name)) {
            Supplier<Value> argument = gather(FunctionArguments.of(call, "VAL").required("VAL"));
            return () -> ofOwnType(name, argument.get(), call.at());
        }
        List<Supplier<Value>> operands = new ArrayList<>();
        if (name.equals("IPOW")) {
            FunctionArguments arguments = FunctionArguments.of(call, "BASE EXP");
            operands.add(gather(arguments.required("BASE")));
            Value exponent = context.values().as(arguments.required("EXP"), Scalar.INT);
            operands.add(() -> exponent);
        } else {
            FunctionArguments arguments = FunctionArguments.of(call, "VAL1 VAL2 VAL3 VAL4 VAL5 VAL6 VAL7 VAL8 VAL9");
            arguments.required("VAL2");
            arguments.all().forEach(argument -> operands.add(gather(argument)));
        }
        return () -> {
            List<Value> arguments = new ArrayList<>(List.of(runTimeType == null ? Calls.object(type) : runTimeType));
            operands.forEach(operand -> arguments.add(Operands.cell(operand.get())));
            Value result = Calls.call(NumberFunctions.class, name.toLowerCase(Locale.ROOT), Generic.NUMERIC, arguments);
            return runTimeType == null ? Operands.convert(result, type) : result;
        };
    }
}
