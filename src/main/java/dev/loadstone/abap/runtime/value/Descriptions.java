package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;

/** What DESCRIBE says. */
public final class Descriptions {
    private Descriptions() {}

    public static String typeLetter(Cell field) {
        Type type = field.type();
        return switch (type.category()) {
            case SCALAR -> ((Scalar) type).isEnumerated() ? "k" : letterOf((Scalar) type);
            case STRUCTURE -> isDeep((Structure) type) ? "v" : "u";
            case TABLE -> "h";
            case REFERENCE, GENERIC, INTERNAL -> "l";
        };
    }

    private static String letterOf(Scalar scalar) {
        return switch (scalar.kind()) {
            case STRING -> "g";
            case XSTRING -> "y";
            case INT8 -> "8";
            case EXACT -> "P";
            case DECFLOAT -> scalar.length() == 16 ? "a" : "e";
            case I -> scalar.length() == 1 ? "b" : scalar.length() == 2 ? "s" : "I";
            case C, N, D, T, X, P, F -> scalar.kind().name();
        };
    }

    private static boolean isDeep(Structure structure) {
        return structure.leaves().stream()
                .anyMatch(leaf -> !(leaf.type() instanceof Scalar scalar) || scalar.isString());
    }

    public static int components(Cell field) {
        return field.type() instanceof Structure structure ? structure.size() : 0;
    }

    public static int decimals(Cell field) {
        return field.type() instanceof Scalar scalar ? scalar.decimals() : 0;
    }

    public static int characters(Cell field) {
        if (field.width() < 0) {
            throw AbapException.fatal("IN CHARACTER MODE needs a text of fixed length, found type " + field.type());
        }
        return field.width();
    }

    public static int bytes(Cell field) {
        return bytesOf(field.type());
    }

    static int bytesOf(Type type) {
        return switch (type.category()) {
            case SCALAR -> bytesOfScalar((Scalar) type);
            case STRUCTURE -> bytesOfStructure((Structure) type);
            case TABLE, REFERENCE, GENERIC, INTERNAL -> Long.BYTES;
        };
    }

    private static int bytesOfStructure(Structure structure) {
        int size = 0;
        int widest = 1;
        for (Column leaf : structure.leaves()) {
            int alignment = alignment(leaf.type());
            widest = Math.max(widest, alignment);
            size += Math.floorMod(-size, alignment) + bytesOf(leaf.type());
        }
        return size + Math.floorMod(-size, widest);
    }

    private static int bytesOfScalar(Scalar scalar) {
        return switch (scalar.kind()) {
            case C, N, D, T -> 2 * scalar.length();
            case P -> scalar.length() / 2 + 1;
            case DECFLOAT, EXACT -> scalar.length() == 16 ? 8 : 16;
            case X, I, INT8, F -> scalar.length();
            case STRING, XSTRING -> Long.BYTES;
        };
    }

    static int alignment(Type type) {
        if (!(type instanceof Scalar scalar) || scalar.isString()) {
            return Integer.BYTES;
        }
        return scalar.isCharacterLike() ? 2 : scalar.isBytes() || scalar.is(Scalar.Kind.P) ? 1 : bytesOf(type);
    }

    public static int outputLength(Cell field) {
        if (!(field.type() instanceof Scalar scalar)) {
            return Math.max(0, field.width());
        }
        return switch (scalar.kind()) {
            case I -> scalar.length() == 1 ? 3 : scalar.length() == 2 ? 5 : 11;
            case INT8 -> 20;
            case P -> 2 * bytesOf(scalar) + (scalar.decimals() > 0 ? 1 : 0);
            case EXACT, F, DECFLOAT -> scalar.length() > 16 ? 46 : 24;
            case C, N, D, T, STRING, X, XSTRING -> Math.max(0, field.width());
        };
    }

    public static String tableKind(Table table) {
        return switch (table.type().kind()) {
            case STANDARD -> "T";
            case SORTED -> "S";
            case HASHED -> "H";
            case INDEX -> "I";
            case ANY -> "A";
        };
    }
}
