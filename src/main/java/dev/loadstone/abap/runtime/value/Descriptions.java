package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;

/** What DESCRIBE says. */
public final class Descriptions {
    private Descriptions() {}

    public static String typeLetter(Cell field) {
        Type type = field.type();
        if (!(type instanceof Scalar scalar)) {
            return type instanceof Structure structure
                    ? (isDeep(structure) ? "v" : "u")
                    : type instanceof TableType ? "h" : "l";
        }
        return switch (scalar.kind()) {
            case STRING -> "g";
            case XSTRING -> "y";
            case INT8 -> "8";
            case EXACT -> "P";
            case DECFLOAT -> scalar.length() == 16 ? "a" : "e";
            case I -> scalar.length() == 1 ? "b" : scalar.length() == 2 ? "s" : "I";
            default -> scalar.kind().name();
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
        if (type instanceof Structure structure) {
            int size = 0;
            int widest = 1;
            for (Column leaf : structure.leaves()) {
                int alignment = alignment(leaf.type());
                widest = Math.max(widest, alignment);
                size += Math.floorMod(-size, alignment) + bytesOf(leaf.type());
            }
            return size + Math.floorMod(-size, widest);
        }
        if (!(type instanceof Scalar scalar) || scalar.isString()) {
            return Long.BYTES;
        }
        return switch (scalar.kind()) {
            case C, N, D, T -> 2 * scalar.length();
            case P -> scalar.length() / 2 + 1;
            case DECFLOAT, EXACT -> scalar.length() == 16 ? 8 : 16;
            default -> scalar.length();
        };
    }

    private static int alignment(Type type) {
        if (!(type instanceof Scalar scalar) || scalar.isString()) {
            return Integer.BYTES;
        }
        return scalar.isCharacterLike() ? 2 : scalar.isBytes() || scalar.is(Scalar.Kind.P) ? 1 : bytesOf(type);
    }

    public static int outputLength(Cell field) {
        if (!(field.type() instanceof Scalar scalar) || !scalar.isNumeric()) {
            return Math.max(0, field.width());
        }
        return switch (scalar.kind()) {
            case I -> scalar.length() == 1 ? 3 : scalar.length() == 2 ? 5 : 11;
            case INT8 -> 20;
            case P -> 2 * bytesOf(scalar) + (scalar.decimals() > 0 ? 1 : 0);
            default -> scalar.length() > 16 ? 46 : 24;
        };
    }

    public static String tableKind(Table table) {
        return table.type().kind() == TableType.Kind.STANDARD
                ? "T"
                : table.type().kind().name().substring(0, 1);
    }
}
