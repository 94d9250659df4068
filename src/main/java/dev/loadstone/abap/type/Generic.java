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
        if (this == ANY || this == UNKNOWN || type instanceof Generic) {
            return true;
        }
        if (!(type instanceof Scalar scalar)) {
            return (this == CLIKE || this == SIMPLE || this == C)
                    && type instanceof Structure structure
                    && structure.characterLength() >= 0;
        }
        return switch (this) {
            case UNKNOWN, ANY, SIMPLE -> true;
            case CLIKE -> scalar.isCharacterLike();
            case CSEQUENCE -> scalar.is(Scalar.Kind.C) || scalar.is(Scalar.Kind.STRING);
            case XSEQUENCE -> scalar.isBytes();
            case NUMERIC -> scalar.isNumeric();
            case DECFLOAT, C, N, P, X -> scalar.kind().name().equals(name());
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
