package dev.loadstone.data.sql;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Decodes UTF-8, and gives the same object again for a short text that came lately. Plants, units and item numbers
 * repeat from row to row; sharing them leaves less for the collector to copy and for later steps to fetch from memory.
 */
final class RecentTexts {
    private static final int LONGEST_BYTES = 6;
    private static final int PLACE_BITS = 10;

    private final @Nullable String[] recent = new String[1 << PLACE_BITS];

    String of(byte[] bytes, int at, int length) {
        if (length > LONGEST_BYTES) {
            return new String(bytes, at, length, StandardCharsets.UTF_8);
        }
        int hash = 0;
        for (int index = 0; index < length; index++) {
            hash = hash * 31 + bytes[at + index];
        }
        int place = (hash * 0x9E3779B1) >>> (Integer.SIZE - PLACE_BITS);
        String text = recent[place];
        if (text == null || !isAsciiOf(text, bytes, at, length)) {
            text = new String(bytes, at, length, StandardCharsets.UTF_8);
            recent[place] = text;
        }
        return text;
    }

    /** A byte beyond ASCII is negative, and so equals no character. */
    private static boolean isAsciiOf(String text, byte[] bytes, int at, int length) {
        if (text.length() != length) {
            return false;
        }
        for (int index = length - 1; index >= 0; index--) {
            if (text.charAt(index) != bytes[at + index]) {
                return false;
            }
        }
        return true;
    }
}
