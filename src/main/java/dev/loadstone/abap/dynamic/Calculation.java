package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TypeRules;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Arithmetic in a dynamic condition. All operands and the compared column decide its one calculation type. */
final class Calculation {

    private final Function<Expression, Cell> operands;
    private Scalar type;

    Calculation(Scalar column, Function<Expression, Cell> operands) {
        this.operands = operands;
        type = TypeRules.calculation(column);
    }

    static boolean applies(Expression expression) {
        return expression instanceof Expression.Negation || operatorOf(expression) != null;
    }

    private static @Nullable Operator operatorOf(Expression expression) {
        return expression instanceof Expression.Binary binary ? Operator.of(binary.operator()) : null;
    }

    Cell result(Expression expression) {
        return gather(expression).get();
    }

    private Supplier<Cell> gather(Expression expression) {
        Operator operator = operatorOf(expression);
        if (operator != null) {
            Expression.Binary binary = (Expression.Binary) expression;
            type = operator == Operator.POWER ? TypeRules.calculation(type, Scalar.FLOAT) : type;
            return combined(operator, gather(binary.left()), gather(binary.right()));
        } else if (expression instanceof Expression.Negation negation) {
            return combined(Operator.SUBTRACT, () -> Cell.of(0, Scalar.INT), gather(negation.operand()));
        }
        Cell operand = operands.apply(expression);
        type = Operator.calculationType(type, operand);
        return () -> operand;
    }

    private Supplier<Cell> combined(Operator operator, Supplier<Cell> left, Supplier<Cell> right) {
        return () -> operator.apply(type, left.get(), right.get());
    }
}
