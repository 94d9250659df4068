package dev.loadstone.data.row;

import java.util.stream.IntStream;

/** Some slots of a row, hashed and compared without boxing. Rows of different classes can meet through two keys. */
public final class RowKey {
    public static final long NO_CODE = 0;

    private static final int DIGITS_IN_A_CODE = 18;
    private static final int CHARACTERS_IN_A_CODE = 8;

    private final int[] slots;

    public RowKey(int... slots) {
        this.slots = slots.clone();
    }

    /** The key of a row that is all key. */
    public static RowKey ofAll(int count) {
        return new RowKey(IntStream.range(0, count).toArray());
    }

    public boolean isOneSlot() {
        return slots.length == 1;
    }

    /**
     * For a key of one slot: a number that only this value has, or {@link #NO_CODE}. Integers, keys of digits and short
     * ASCII keys have one, so that a table can compare them without following a pointer.
     */
    public long code(Row row) {
        return switch (row.storage(slots[0])) {
            case TEXT -> codeOf(row.text(slots[0]));
            case INT32 -> row.int32(slots[0]);
            case INT64 -> row.int64(slots[0]);
            case FLOAT64, DECIMAL, OBJECT -> NO_CODE;
        };
    }

    // The leading 1 keeps the length. Digits give a positive code, other characters a negative one.
    private static long codeOf(String text) {
        int length = text.length();
        long digits = 1;
        int index = 0;
        for (; index < length && index < DIGITS_IN_A_CODE; index++) {
            int digit = text.charAt(index) - '0';
            if (digit < 0 || digit > 9) {
                break;
            }
            digits = digits * 10 + digit;
        }
        if (index == length) {
            return digits;
        }
        if (length > CHARACTERS_IN_A_CODE) {
            return NO_CODE;
        }
        long characters = 1;
        for (index = 0; index < length; index++) {
            if (text.charAt(index) >= 0x80) {
                return NO_CODE;
            }
            characters = (characters << 7) | text.charAt(index);
        }
        return -characters;
    }

    public int hash(Row row) {
        int hash = 0;
        for (int slot : slots) {
            // Neighbouring keys have neighbouring hashes, so the usual factor of 31 would make them collide.
            hash = hash * 0x9E3779B1 + hashOfSlot(row, slot);
        }
        hash *= 0x85EBCA6B;
        return hash ^ (hash >>> 15);
    }

    private static int hashOfSlot(Row row, int slot) {
        return switch (row.storage(slot)) {
            case TEXT -> row.text(slot).hashCode();
            case INT32 -> row.int32(slot);
            case INT64 -> Long.hashCode(row.int64(slot));
            case FLOAT64 -> Double.hashCode(row.float64(slot) + 0.0);
            case DECIMAL, OBJECT -> row.get(slot).hashCode();
        };
    }

    /** Whether this key of one row equals the other key of the other row; the slots must have the same types. */
    public boolean equal(Row row, RowKey otherKey, Row other) {
        for (int index = 0; index < slots.length; index++) {
            int slot = slots[index];
            int otherSlot = otherKey.slots[index];
            boolean equal = switch (row.storage(slot)) {
                case TEXT -> row.text(slot).equals(other.text(otherSlot));
                case INT32 -> row.int32(slot) == other.int32(otherSlot);
                case INT64 -> row.int64(slot) == other.int64(otherSlot);
                case FLOAT64 -> row.float64(slot) == other.float64(otherSlot);
                case DECIMAL, OBJECT -> row.get(slot).equals(other.get(otherSlot));
            };
            if (!equal) {
                return false;
            }
        }
        return true;
    }
}
