package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.runtime.number.Decimals;
import dev.loadstone.abap.runtime.number.Floats;
import dev.loadstone.abap.runtime.number.Integers;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TypeRules;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** An arithmetic operator. Its name in lower case is its method in the class of each calculation type. */
public enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    DIV,
    MOD,
    POWER;

    /** Null for an operator on texts or bytes. */
    public static @Nullable Operator of(Expression.Operator written) {
        return switch (written) {
            case CONCATENATE, BIT_AND, BIT_OR, BIT_XOR -> null;
            case ADD -> ADD;
            case SUBTRACT -> SUBTRACT;
            case MULTIPLY -> MULTIPLY;
            case DIVIDE -> DIVIDE;
            case DIV -> DIV;
            case MOD -> MOD;
            case POWER -> POWER;
        };
    }

    /** Calculates with generic operands, in the type that {@link #calculationType} gave. */
    public Cell apply(Scalar type, Cell left, Cell right) {
        Object one = left.as(type);
        Object other = right.as(type);
        Object result = switch (type.storage()) {
            case INT32, INT64 -> onIntegers(((Number) one).longValue(), ((Number) other).longValue(), type);
            case FLOAT64 -> onFloats((Double) one, (Double) other);
            case DECIMAL -> onDecimals((BigDecimal) one, (BigDecimal) other, type);
            case TEXT, OBJECT -> throw new IllegalArgumentException(type + " is no calculation type");
        };
        return new Cells.Result(result, type);
    }

    /** The calculation type, given that of the operands whose types the checker knew. */
    public static Scalar calculationType(Scalar known, Cell... generic) {
        Scalar type = known;
        for (Cell operand : generic) {
            type = TypeRules.calculation(type, operand.type() instanceof Scalar scalar ? scalar : Scalar.STRING);
        }
        return type;
    }

    private Object onIntegers(long left, long right, Scalar type) {
        long result = switch (this) {
            case ADD -> Integers.add(left, right);
            case SUBTRACT -> Integers.subtract(left, right);
            case MULTIPLY -> Integers.multiply(left, right);
            case DIVIDE -> Integers.divide(left, right);
            case DIV -> Integers.div(left, right);
            case MOD -> Integers.mod(left, right);
            case POWER -> throw new IllegalStateException("** calculates in type f");
        };
        if (type.is(Scalar.Kind.INT8)) {
            return result;
        }
        if ((int) result != result) {
            throw Integers.overflow(left, name(), right, "i");
        }
        return (int) result;
    }

    private Object onFloats(double left, double right) {
        return switch (this) {
            case ADD -> Floats.add(left, right);
            case SUBTRACT -> Floats.subtract(left, right);
            case MULTIPLY -> Floats.multiply(left, right);
            case DIVIDE -> Floats.divide(left, right);
            case DIV -> Floats.div(left, right);
            case MOD -> Floats.mod(left, right);
            case POWER -> Floats.power(left, right);
        };
    }

    private Object onDecimals(BigDecimal left, BigDecimal right, Scalar type) {
        return switch (this) {
            case ADD -> Decimals.add(left, right, type);
            case SUBTRACT -> Decimals.subtract(left, right, type);
            case MULTIPLY -> Decimals.multiply(left, right, type);
            case DIVIDE -> Decimals.divide(left, right, type);
            case DIV -> Decimals.div(left, right, type);
            case MOD -> Decimals.mod(left, right, type);
            case POWER -> Decimals.power(left, right, type);
        };
    }
}
