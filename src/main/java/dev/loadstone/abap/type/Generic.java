package dev.loadstone.abap.type;

import java.util.Locale;

/** A type that is known only at run time, where a value comes in a cell that carries its type. */
public enum Generic implements Type {
    /** Of a name whose declaration is faulty or absent: anything may be done with it, and no code is generated. */
    UNKNOWN,
    ANY,
    SIMPLE,
    CLIKE,
    CSEQUENCE,
    XSEQUENCE,
    NUMERIC,
    DECFLOAT,
    C,
    N,
    P,
    X;

    public boolean admits(Type type) {
        if (this == ANY || this == UNKNOWN) {
            return true;
        }
        return switch (type.category()) {
            case SCALAR -> admitsScalar((Scalar) type);
            case STRUCTURE -> admitsTextStructures() && ((Structure) type).characterLength() >= 0;
            case GENERIC -> true;
            case TABLE, REFERENCE, INTERNAL -> false;
        };
    }

    private boolean admitsTextStructures() {
        return switch (this) {
            case UNKNOWN, ANY, SIMPLE, CLIKE, C -> true;
            case CSEQUENCE, XSEQUENCE, NUMERIC, DECFLOAT, N, P, X -> false;
        };
    }

    private boolean admitsScalar(Scalar scalar) {
        return switch (this) {
            case UNKNOWN, ANY, SIMPLE -> true;
            case CLIKE -> scalar.isCharacterLike();
            case CSEQUENCE -> scalar.is(Scalar.Kind.C) || scalar.is(Scalar.Kind.STRING);
            case XSEQUENCE -> scalar.isBytes();
            case NUMERIC -> scalar.isNumeric();
            case DECFLOAT -> scalar.is(Scalar.Kind.DECFLOAT);
            case C -> scalar.is(Scalar.Kind.C);
            case N -> scalar.is(Scalar.Kind.N);
            case P -> scalar.is(Scalar.Kind.P);
            case X -> scalar.is(Scalar.Kind.X);
        };
    }

    @Override
    public Category category() {
        return Category.GENERIC;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
