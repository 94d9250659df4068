package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Texts;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;

/** The bytes that a data object has on a little-endian Unicode system, with SAP's alignment gaps. */
public final class MemoryImage {
    private static final HexFormat HEXADECIMAL = HexFormat.of().withUpperCase();

    private final ByteBuffer bytes;

    MemoryImage(Cell object) {
        bytes = ByteBuffer.allocate(sizeOf(object.type())).order(ByteOrder.LITTLE_ENDIAN);
        write(0, object.get(), object.type());
    }

    /** Whether values of the type have an image here. Deep types, decimal floats and enumerations have none. */
    public static boolean covers(Type type) {
        if (type instanceof Structure structure) {
            return structure.leaves().stream().allMatch(leaf -> covers(leaf.type()));
        }
        return type instanceof Scalar scalar
                && !scalar.isString()
                && !scalar.isEnumerated()
                && !scalar.is(Scalar.Kind.DECFLOAT)
                && !scalar.is(Scalar.Kind.EXACT);
    }

    public static int sizeOf(Type type) {
        return type instanceof Structure structure
                ? offsetsIn(structure)[structure.size()]
                : Descriptions.bytesOf(type);
    }

    /** Where each component begins, and then where the structure ends. */
    public static int[] offsetsIn(Structure structure) {
        int[] offsets = new int[structure.size() + 1];
        int end = 0;
        for (int slot = 0; slot < structure.size(); slot++) {
            offsets[slot] = end + Math.floorMod(-end, alignmentOf(structure.typeAt(slot)));
            end = Math.addExact(offsets[slot], sizeOf(structure.typeAt(slot)));
        }
        offsets[structure.size()] = end + Math.floorMod(-end, alignmentOf(structure));
        return offsets;
    }

    private static int alignmentOf(Type type) {
        return type instanceof Structure structure
                ? structure.leaves().stream()
                        .mapToInt(leaf -> Descriptions.alignment(leaf.type()))
                        .max()
                        .orElse(1)
                : Descriptions.alignment(type);
    }

    Object read(int offset, Type type) {
        if (type instanceof Structure structure) {
            Row row = Data.newRow(structure);
            readInto(row, offset, structure);
            return row;
        }
        Scalar scalar = (Scalar) type;
        return switch (scalar.kind()) {
            case C, N, D, T -> {
                char[] characters = new char[scalar.length()];
                for (int index = 0; index < characters.length; index++) {
                    characters[index] = bytes.getChar(offset + 2 * index);
                }
                yield Chars.stored(new String(characters), scalar);
            }
            case X -> HEXADECIMAL.formatHex(bytes.array(), offset, offset + scalar.length());
            case I ->
                scalar.length() == 1
                        ? Byte.toUnsignedInt(bytes.get(offset))
                        : scalar.length() == 2 ? bytes.getShort(offset) : bytes.getInt(offset);
            case INT8 -> bytes.getLong(offset);
            case F -> {
                double number = bytes.getDouble(offset);
                if (!Double.isFinite(number)) {
                    throw noValue(offset, scalar);
                }
                yield number;
            }
            case P -> packed(offset, scalar);
            case STRING, XSTRING, EXACT, DECFLOAT -> throw new IllegalArgumentException(type + " has no image");
        };
    }

    /** Nested structures keep their identity. */
    void readInto(Row row, int offset, Structure type) {
        int[] offsets = offsetsIn(type);
        for (int slot = 0; slot < type.size(); slot++) {
            if (type.typeAt(slot) instanceof Structure nested) {
                readInto((Row) row.object(slot), offset + offsets[slot], nested);
            } else {
                row.set(slot, read(offset + offsets[slot], type.typeAt(slot)));
            }
        }
    }

    private Object packed(int offset, Scalar type) {
        String halves = HEXADECIMAL.formatHex(bytes.array(), offset, offset + sizeOf(type));
        String digits = halves.substring(0, halves.length() - 1);
        char sign = halves.charAt(halves.length() - 1);
        if (!Texts.isDigits(digits) || sign < 'A') {
            throw noValue(offset, type);
        }
        BigDecimal number = new BigDecimal(digits).movePointLeft(type.decimals());
        return NumberConversions.fromDecimal(sign == 'B' || sign == 'D' ? number.negate() : number, type);
    }

    private AbapException noValue(int offset, Scalar type) {
        return AbapException.fatal("CASTING finds the bytes "
                + HEXADECIMAL.formatHex(bytes.array(), offset, offset + sizeOf(type)) + ", which are no value of type "
                + type);
    }

    void write(int offset, Object value, Type type) {
        if (type instanceof Structure structure) {
            int[] offsets = offsetsIn(structure);
            for (int slot = 0; slot < structure.size(); slot++) {
                write(offset + offsets[slot], ((Row) value).get(slot), structure.typeAt(slot));
            }
            return;
        }
        Scalar scalar = (Scalar) type;
        switch (scalar.kind()) {
            case C, N, D, T -> {
                String characters = Chars.padded((String) value, scalar.length());
                for (int index = 0; index < characters.length(); index++) {
                    bytes.putChar(offset + 2 * index, characters.charAt(index));
                }
            }
            case X -> bytes.put(offset, HEXADECIMAL.parseHex((String) value));
            case I, INT8 -> {
                for (int index = 0; index < scalar.length(); index++) {
                    bytes.put(offset + index, (byte) (((Number) value).longValue() >> (Byte.SIZE * index)));
                }
            }
            case F -> bytes.putDouble(offset, (Double) value);
            case P -> {
                BigDecimal number = NumberConversions.toDecimal(value, scalar);
                String halves = number.abs().movePointRight(scalar.decimals()).toBigInteger()
                        + (number.signum() < 0 ? "D" : "C");
                bytes.put(offset, HEXADECIMAL.parseHex(Chars.zeroPadded(halves, 2 * sizeOf(scalar))));
            }
            case STRING, XSTRING, EXACT, DECFLOAT -> throw new IllegalArgumentException(type + " has no image");
        }
    }
}
