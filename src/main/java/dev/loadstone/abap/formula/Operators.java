package dev.loadstone.abap.formula;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Value.Relation;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Scalar.Kind;
import dev.loadstone.abap.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;

/** Arithmetic, comparisons and logic. Unlike ABAP, a formula never calculates in whole numbers: 7 / 2 * 2 is 7. */
final class Operators {
    private static final Map<String, Relation> RELATIONS = Map.of(
            "=",
            Relation.EQ,
            "<>",
            Relation.NE,
            "<",
            Relation.LT,
            "<=",
            Relation.LE,
            ">",
            Relation.GT,
            ">=",
            Relation.GE);
    private static final Map<String, Operator> ARITHMETIC = Map.of(
            "+",
            Operator.ADD,
            "-",
            Operator.SUBTRACT,
            "*",
            Operator.MULTIPLY,
            "/",
            Operator.DIVIDE,
            "DIV",
            Operator.DIV,
            "MOD",
            Operator.MOD,
            "**",
            Operator.POWER);

    /** As type c, text is compared without its trailing blanks. */
    private static final Scalar COMPARED_TEXT = Scalar.character(Scalar.MAX_LENGTH);

    private Operators() {}

    static Operand binary(String sign, Operand left, Operand right) {
        Operator operator = ARITHMETIC.get(sign);
        Relation relation = RELATIONS.get(sign);
        if (operator != null) {
            return arithmetic(operator, left, right);
        } else if (relation != null) {
            Scalar type = comparisonType(left, right);
            return new Operand.Plain(left.at(), new Value.Compare(relation, left.as(type), right.as(type)));
        }
        return new Operand.Plain(
                left.at(),
                switch (sign) {
                    case "AND" -> new Value.And(left.as(Internal.BOOLEAN), right.as(Internal.BOOLEAN));
                    case "OR" -> new Value.Or(left.as(Internal.BOOLEAN), right.as(Internal.BOOLEAN));
                    default ->
                        Calls.function(
                                FormulaTexts.class,
                                "concatenate",
                                Scalar.STRING,
                                left.as(Scalar.STRING),
                                right.as(Scalar.STRING));
                });
    }

    static Operand negative(Position at, Operand operand) {
        if (operand instanceof Operand.Plain plain
                && plain.value() instanceof Value.Constant constant
                && constant.value() instanceof BigDecimal number) {
            return number(at, number.negate());
        }
        return arithmetic(Operator.SUBTRACT, number(at, BigDecimal.ZERO), operand);
    }

    static Operand number(Position at, BigDecimal value) {
        return new Operand.Plain(at, new Value.Constant(Scalar.EXACT, value));
    }

    private static Operand arithmetic(Operator operator, Operand left, Operand right) {
        if (left.type().is(Kind.F) || right.type().is(Kind.F)) {
            return new Operand.Plain(
                    left.at(), new Value.Arithmetic(operator, left.as(Scalar.FLOAT), right.as(Scalar.FLOAT)));
        }
        boolean stepwise = operator == Operator.DIV || operator == Operator.MOD;
        Value one = stepwise ? left.as(Scalar.EXACT) : unsettled(left);
        Value other = stepwise ? right.as(Scalar.EXACT) : unsettled(right);
        return new Operand.Plain(
                left.at(),
                new Value.Arithmetic(operator, one, other),
                !stepwise && (hasQuotient(left) || hasQuotient(right)));
    }

    private static Value unsettled(Operand operand) {
        return operand instanceof Operand.Plain plain && plain.approximate() ? plain.value() : operand.as(Scalar.EXACT);
    }

    private static boolean hasQuotient(Operand operand) {
        return switch (operand) {
            case Operand.Choice choice -> hasQuotient(choice.chosen()) || hasQuotient(choice.otherwise());
            case Operand.Plain plain ->
                plain.approximate()
                        || (plain.value() instanceof Value.Arithmetic division
                                && division.operator() == Operator.DIVIDE
                                && !isPowerOfTen(division.right()));
            case Operand.Stop ignored -> false;
        };
    }

    private static boolean isPowerOfTen(Value value) {
        return value instanceof Value.Constant constant
                && constant.value() instanceof BigDecimal number
                && number.stripTrailingZeros().unscaledValue().equals(BigInteger.ONE);
    }

    private static Scalar comparisonType(Operand left, Operand right) {
        Type one = left.type();
        Type other = right.type();
        if ((one.is(Kind.D) && isLiteral(right)) || (other.is(Kind.D) && isLiteral(left))) {
            return Scalar.DATE;
        } else if ((one.is(Kind.T) && isLiteral(right)) || (other.is(Kind.T) && isLiteral(left))) {
            return Scalar.TIME;
        } else if (one.is(Kind.F) || other.is(Kind.F)) {
            return Scalar.FLOAT;
        }
        boolean digits = (one.is(Kind.N) && mayBeDigits(right)) || (other.is(Kind.N) && mayBeDigits(left));
        return digits || Operand.isNumeric(one) || Operand.isNumeric(other) ? Scalar.EXACT : COMPARED_TEXT;
    }

    private static boolean isLiteral(Operand operand) {
        return operand instanceof Operand.Plain plain && plain.value() instanceof Value.Constant;
    }

    private static boolean mayBeDigits(Operand operand) {
        return !operand.type().is(Kind.D) && !operand.type().is(Kind.T);
    }
}
