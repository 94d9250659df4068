package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.function.Function;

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

    /** The bytes of a field whose hexadecimal text has the width; -1 stays. */
    public static int lengthOf(int width) {
        return Math.floorDiv(width, 2);
    }

    /** As {@link TextChanges#shift}, but what comes in from the left is zeros. */
    public static String shift(String characters, int places, boolean left, boolean circular) {
        String shifted = TextChanges.shift(characters, places, left, circular);
        return left || circular || places <= 0 ? shifted : "\0".repeat(places) + characters;
    }

    public static String shiftUpTo(Run run, String characters, String wanted, boolean left, boolean circular) {
        int found = characters.indexOf(wanted);
        run.setSubrc(found < 0 ? 4 : 0);
        return found < 0
                ? characters
                : shift(characters, left ? found : characters.length() - found - wanted.length(), left, circular);
    }

    public static String shiftDeleting(String characters, String mask, boolean leading) {
        int count = 0;
        while (count < characters.length()
                && mask.indexOf(characters.charAt(leading ? count : characters.length() - 1 - count)) >= 0) {
            count++;
        }
        return leading
                ? characters.substring(count)
                : "\0".repeat(count) + characters.substring(0, characters.length() - count);
    }

    /** A table of strings, with one character for each byte of the table's rows. */
    public static Table linesAsCharacters(Table bytes) {
        return mapped(bytes, Scalar.STRING, row -> asCharacters((String) row.as(Scalar.XSTRING)));
    }

    public static Table linesOfCharacters(Table characters) {
        return mapped(characters, Scalar.XSTRING, row -> ofCharacters(row.text()));
    }

    private static Table mapped(Table source, Scalar rowType, Function<Cell, String> change) {
        Table result = Table.of(TableType.standard(rowType));
        source.rows().forEach(row -> result.add(result.lineOf(Cell.of(change.apply(source.cellOf(row)), rowType))));
        return result;
    }

    /** Puts the strings back into the rows that they came from; sy-subrc is 2 if one is cut. */
    public static void storeLines(Run run, Table bytes, Table characters) {
        for (int position = 0; position < bytes.size(); position++) {
            Cell row = bytes.cell(position);
            String changed = ofCharacters(characters.cell(position).text());
            if (!changed.equals(row.get())) {
                row.store(run, Chars.noteCut(run, changed, row.width(), 2));
            }
        }
    }
}
