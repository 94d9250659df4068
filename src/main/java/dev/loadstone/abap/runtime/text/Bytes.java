package dev.loadstone.abap.runtime.text;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Lets the text statements work IN BYTE MODE, on text that has one character for each byte. */
public final class Bytes {
    private static final HexFormat HEXADECIMAL = HexFormat.of().withUpperCase();

    private Bytes() {}

    public static String asCharacters(String hexadecimal) {
        return new String(HEXADECIMAL.parseHex(hexadecimal), StandardCharsets.ISO_8859_1);
    }

    public static String ofCharacters(String characters) {
        return HEXADECIMAL.formatHex(characters.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** As {@link TextChanges#shift}, but what comes in from the left is zeros. */
    public static String shift(String characters, int places, boolean left, boolean circular) {
        String shifted = TextChanges.shift(characters, places, left, circular);
        return left || circular || places <= 0 ? shifted : "\0".repeat(places) + characters;
    }
}
