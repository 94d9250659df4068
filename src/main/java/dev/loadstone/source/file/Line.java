package dev.loadstone.source.file;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One row of a file.
 *
 * @param number the line on which it begins, from 1
 * @param cells each a String or, in a workbook, a {@link SheetValue}
 */
record Line(long number, List<Object> cells) {
    String text(int column) {
        return stripped(cells.get(column).toString());
    }

    List<String> texts() {
        return IntStream.range(0, cells.size()).mapToObj(this::text).toList();
    }

    /** A measure of its size in memory. */
    long characters() {
        long characters = cells.size();
        for (Object cell : cells) {
            characters += cell instanceof String text ? text.length() : 0;
        }
        return characters;
    }

    boolean isBlankFrom(int firstColumn) {
        for (int column = firstColumn; column < cells.size(); column++) {
            if (!text(column).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Without blanks around it, the non-breaking ones of web pages and spreadsheets included. */
    static String stripped(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isBlank(text.charAt(from))) {
            from++;
        }
        while (to > from && isBlank(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    private static boolean isBlank(char character) {
        // U+001A ends the files of old Windows programs; U+FEFF is the byte-order mark of a file that was appended.
        return (character <= ' ' || character >= 0x80)
                && (Character.isWhitespace(character)
                        || Character.isSpaceChar(character)
                        || character == 0x1A
                        || character == 0x200B
                        || character == 0xFEFF);
    }
}
