package dev.loadstone.abap.type;

import dev.loadstone.abap.type.Scalar.Kind;
import java.util.List;

/** Which types meet in which: the rules that the checker applies to known types and the runtime to generic ones. */
public final class TypeRules {
    private static final List<Scalar> CALCULATION_TYPES =
            List.of(Scalar.INT, Scalar.INT8, Scalar.EXACT, Scalar.FLOAT, Scalar.DECFLOAT34);

    private TypeRules() {}

    /** The calculation type that an operand or a target asks for. */
    public static Scalar calculation(Scalar operand) {
        return switch (operand.kind()) {
            case I, D, T, X, XSTRING -> Scalar.INT;
            case INT8 -> Scalar.INT8;
            case P, EXACT, C, N, STRING -> Scalar.EXACT;
            case F -> Scalar.FLOAT;
            case DECFLOAT -> Scalar.DECFLOAT34;
        };
    }

    public static Scalar calculation(Scalar left, Scalar right) {
        return CALCULATION_TYPES.get(
                Math.max(CALCULATION_TYPES.indexOf(calculation(left)), CALCULATION_TYPES.indexOf(calculation(right))));
    }

    /** The type to which both operands of a comparison are converted. */
    public static Scalar comparison(Scalar left, Scalar right) {
        if (left.equals(right)) {
            return left;
        }
        if (left.isNumeric() && right.isNumeric()) {
            return calculation(left, right);
        }
        if (left.isNumeric() || right.isNumeric()) {
            return left.isNumeric() ? numberWithText(left, right) : numberWithText(right, left);
        }
        int length = Math.max(characters(left), characters(right));
        if (left.kind() == right.kind()) {
            return new Scalar(left.kind(), Math.max(left.length(), right.length()), 0);
        }
        if (left.is(Kind.N) || right.is(Kind.N)) {
            return Scalar.EXACT;
        }
        if (left.isBytes() && right.isBytes()) {
            return Scalar.XSTRING;
        }
        if (left.is(Kind.STRING) || right.is(Kind.STRING)) {
            return Scalar.STRING;
        }
        if (left.is(Kind.C) || right.is(Kind.C)) {
            return left.isString() || right.isString() ? Scalar.STRING : Scalar.character(length);
        }
        return Scalar.INT;
    }

    private static Scalar numberWithText(Scalar number, Scalar text) {
        boolean whole = number.is(Kind.I) || number.is(Kind.INT8);
        return whole && text.is(Kind.N) && text.length() > 9 ? Scalar.EXACT : calculation(number);
    }

    private static int characters(Scalar type) {
        return type.isBytes() ? 2 * type.length() : type.length();
    }

    /** Whether a value of one type can be assigned to the other; for generic types only the run can tell. */
    public static boolean isConvertible(Type from, Type to) {
        if (from instanceof Generic || to instanceof Generic) {
            return !(from instanceof Internal);
        }
        if (from instanceof Scalar source && to instanceof Scalar target) {
            return !(source.is(Kind.D) && target.is(Kind.T)) && !(source.is(Kind.T) && target.is(Kind.D));
        }
        if (from instanceof TableType source && to instanceof TableType target) {
            return isConvertible(source.row(), target.row());
        }
        if (from instanceof Reference source && to instanceof Reference target) {
            return source.target().isCompatibleWith(target.target())
                    || (source.exception() == null
                            && target.exception() == null
                            && (source.target() instanceof Generic || target.target() instanceof Generic));
        }
        if (from instanceof Structure source && to instanceof Structure target) {
            return source.isCompatibleWith(target) || Fragment.match(source, target);
        }
        if (from instanceof Structure source && to instanceof Scalar target) {
            return source.characterLength() >= 0 || Fragment.beginsWithText(source, target);
        }
        return from instanceof Scalar source
                && to instanceof Structure target
                && (target.characterLength() >= 0 || Fragment.beginsWithText(target, source));
    }
}
