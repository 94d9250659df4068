package dev.loadstone.abap.type;

import dev.loadstone.abap.type.Scalar.Kind;
import dev.loadstone.model.value.FieldType;

/** Which types meet in which: the rules that the checker applies to known types and the runtime to generic ones. */
public final class TypeRules {
    private TypeRules() {}

    /** The calculation type that an operand or a target asks for. */
    public static Scalar calculation(Scalar operand) {
        return switch (operand.kind()) {
            case I, D, T, X, XSTRING -> Scalar.INT;
            case INT8 -> Scalar.INT8;
            case P, EXACT, C, N, STRING -> Scalar.SUBTOTAL;
            case F -> Scalar.FLOAT;
            case DECFLOAT -> Scalar.DECFLOAT34;
        };
    }

    public static Scalar calculation(Scalar left, Scalar right) {
        return calculation(rank(left) >= rank(right) ? left : right);
    }

    private static int rank(Scalar operand) {
        return switch (operand.kind()) {
            case I, D, T, X, XSTRING -> 0;
            case INT8 -> 1;
            case P, EXACT, C, N, STRING -> 2;
            case F -> 3;
            case DECFLOAT -> 4;
        };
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
            Scalar other = left.is(Kind.N) ? right : left;
            return other.is(Kind.D) || other.is(Kind.T) ? Scalar.numc(length) : Scalar.EXACT;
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

    /** What an operand is converted to first: a text that meets a fixed point number is rounded to its decimals, and a
     * short one that meets a time is filled with zeros. */
    public static Scalar comparand(Scalar operand, Scalar other) {
        boolean text = operand.is(Kind.C) || operand.is(Kind.STRING);
        if (operand.is(Kind.C) && other.is(Kind.T) && operand.length() < other.length()) {
            return Scalar.TIME;
        }
        boolean fixedPoint = other.is(Kind.P) || other.is(Kind.I) || other.is(Kind.INT8);
        return text && fixedPoint ? Scalar.packed(FieldType.MAX_DIGITS, other.decimals()) : operand;
    }

    private static Scalar numberWithText(Scalar number, Scalar text) {
        boolean whole = number.is(Kind.I) || number.is(Kind.INT8);
        // A text that is too large for the integer still compares correctly.
        return whole && calculation(text).is(Kind.EXACT) ? Scalar.EXACT : calculation(number);
    }

    private static int characters(Scalar type) {
        return type.isBytes() ? 2 * type.length() : type.length();
    }

    /** Whether a value of one type can be assigned to the other; for generic types only the run can tell. */
    public static boolean isConvertible(Type from, Type to) {
        return switch (to.category()) {
            case SCALAR -> convertsToScalar(from, (Scalar) to);
            case STRUCTURE -> convertsToStructure(from, (Structure) to);
            case TABLE -> convertsToTable(from, (TableType) to);
            case REFERENCE -> convertsToReference(from, (Reference) to);
            case GENERIC -> !(from instanceof Internal);
            case INTERNAL -> from instanceof Generic;
        };
    }

    public static boolean isConvertible(Scalar from, Scalar to) {
        if (from.isEnumerated() || to.isEnumerated()) {
            return from.equals(to) || (!to.isEnumerated() && (to.is(Kind.C) || to.is(Kind.STRING)));
        }
        return !(from.is(Kind.D) && to.is(Kind.T)) && !(from.is(Kind.T) && to.is(Kind.D));
    }

    private static boolean convertsToScalar(Type from, Scalar to) {
        return switch (from.category()) {
            case SCALAR -> isConvertible((Scalar) from, to);
            case STRUCTURE -> meetsField((Structure) from, to);
            case GENERIC -> true;
            case TABLE, REFERENCE, INTERNAL -> false;
        };
    }

    private static boolean convertsToStructure(Type from, Structure to) {
        return switch (from.category()) {
            case SCALAR -> meetsField(to, (Scalar) from);
            case STRUCTURE -> from.isCompatibleWith(to) || Fragment.match((Structure) from, to);
            case GENERIC -> true;
            case TABLE, REFERENCE, INTERNAL -> false;
        };
    }

    private static boolean convertsToTable(Type from, TableType to) {
        return switch (from.category()) {
            case TABLE -> isConvertible(((TableType) from).row(), to.row());
            case GENERIC -> true;
            case SCALAR, STRUCTURE, REFERENCE, INTERNAL -> false;
        };
    }

    private static boolean convertsToReference(Type from, Reference to) {
        return switch (from.category()) {
            case REFERENCE -> mayPointAlike((Reference) from, to);
            case GENERIC -> true;
            case SCALAR, STRUCTURE, TABLE, INTERNAL -> false;
        };
    }

    private static boolean meetsField(Structure structure, Scalar field) {
        return structure.characterLength() >= 0 || Fragment.beginsWithText(structure, field);
    }

    private static boolean mayPointAlike(Reference from, Reference to) {
        ClassType given = from.objectClass();
        ClassType wanted = to.objectClass();
        if (given != null || wanted != null) {
            return given != null && wanted != null && given.overlaps(wanted);
        }
        return from.target().isCompatibleWith(to.target())
                || from.target() instanceof Generic
                || to.target() instanceof Generic;
    }
}
