package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import org.jspecify.annotations.Nullable;

/** The output conversions that a field's type or an edit mask names. */
final class ConversionExits {
    private static final int YEAR = 4;

    private ConversionExits() {}

    static String output(String exit, Cell value) {
        String text = value.padded();
        String converted = converted(exit, text);
        if (converted == null && !text.isBlank()) {
            throw AbapException.fatal("WRITE needs the conversion exit " + exit
                    + ", which does not exist here; USING NO EDIT MASK gives the value as it is stored");
        }
        return converted == null ? "" : converted;
    }

    static boolean isMissing(String exit) {
        return converted(exit, "") == null;
    }

    private static @Nullable String converted(String exit, String text) {
        boolean initial = text.matches("[0 ]*");
        return switch (exit) {
            case "ALPHA", "MATN1" -> Templates.alphaOut(text, -1);
            case "PERI", "PERI5", "PERI6", "PERI7" ->
                initial || text.length() <= YEAR ? "" : text.substring(YEAR).strip() + "." + text.substring(0, YEAR);
            case "PDATE" -> date(text);
            case "INVDT" -> initial ? "" : date(TextChanges.inverted(text));
            default -> null;
        };
    }

    private static String date(String text) {
        return WriteFormat.masked(Chars.padded(text, 8), "DD.MM.YYYY");
    }
}
