package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.text.Bits;
import dev.loadstone.abap.runtime.text.TextChanges;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks bit expressions, GET BIT and SET BIT. */
record BitChecker(CheckContext context) {

    /** BIT-NOT needs the length of the longest operand, so all operands are evaluated first. */
    Value expression(Expression expression) {
        List<Step> steps = new ArrayList<>();
        Value result = gather(expression, new ArrayList<>(), steps).get();
        return steps.isEmpty() ? result : new Value.Computed(steps, result);
    }

    private Supplier<Value> gather(Expression expression, List<Value> operands, List<Step> steps) {
        if (expression instanceof Expression.BitNot not) {
            Supplier<Value> operand = gather(not.operand(), operands, steps);
            return () -> Calls.call(
                    Bits.class,
                    "not",
                    Scalar.XSTRING,
                    Stream.concat(Stream.of(operand.get()), operands.stream()).toList());
        }
        String operator = expression instanceof Expression.Binary binary ? wordOf(binary.operator()) : null;
        if (operator == null) {
            Value operand = context.hold(context.values().as(expression, Scalar.XSTRING), steps);
            operands.add(operand);
            return () -> operand;
        }
        Supplier<Value> left = gather(((Expression.Binary) expression).left(), operands, steps);
        Supplier<Value> right = gather(((Expression.Binary) expression).right(), operands, steps);
        return () -> Calls.function(
                TextChanges.class, "bits", Scalar.XSTRING, Calls.string(operator), left.get(), right.get());
    }

    private static @Nullable String wordOf(Expression.Operator operator) {
        return switch (operator) {
            case BIT_AND -> "AND";
            case BIT_OR -> "OR";
            case BIT_XOR -> "XOR";
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, DIV, MOD, POWER, CONCATENATE -> null;
        };
    }

    List<Step> get(DataStatement.GetBit get) {
        List<Step> steps = new ArrayList<>();
        Value position = context.hold(context.values().as(get.position(), Scalar.INT), steps);
        Value bytes = context.hold(ByteChecker.hexadecimal(context.values().read(get.bytes()), get.at()), steps);
        Step take =
                context.targets().move(get.target(), Calls.function(Bits.class, "get", Scalar.INT, bytes, position));
        steps.add(ifWithin(bytes, position, take));
        return steps;
    }

    List<Step> set(DataStatement.SetBit set) {
        List<Step> steps = new ArrayList<>();
        Value position = context.hold(context.values().as(set.position(), Scalar.INT), steps);
        Value target = context.repeatable(context.targets().place(set.bytes()), steps);
        Value bytes = ByteChecker.hexadecimal(target, set.at());
        Value changed = Calls.function(
                Bits.class,
                "set",
                Scalar.XSTRING,
                bytes,
                position,
                context.values().integer(set.value(), 1));
        steps.add(ifWithin(bytes, position, Operands.assign(target, changed, set.at())));
        return steps;
    }

    private Step ifWithin(Value bytes, Value position, Step step) {
        return Step.when(
                Calls.function(Bits.class, "has", Internal.BOOLEAN, bytes, position),
                List.of(step, context.setSubrc(0)),
                List.of(context.setSubrc(4)));
    }
}
