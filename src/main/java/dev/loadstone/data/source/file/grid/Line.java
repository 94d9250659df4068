package dev.loadstone.data.source.file.grid;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One row of a file.
 *
 * @param number the line on which it begins, from 1
 * @param cells each a String or, in a workbook, a {@link SheetValue}
 * @param sumsItsColumn whether a cell has a formula that sums other rows of its own column
 */
public record Line(long number, List<Object> cells, boolean sumsItsColumn) {
    public Line(long number, List<Object> cells) {
        this(number, cells, false);
    }

    /** Its place in a set of lines. */
    public int index() {
        return Math.toIntExact(number);
    }

    /** Empty beyond the row's end. */
    public Object cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    public String text(int column) {
        return stripped(cell(column).toString());
    }

    public boolean isEmpty(int column) {
        Object cell = cell(column);
        return cell instanceof String text
                ? text.isEmpty()
                        || (isBlank(text.charAt(text.length() - 1))
                                && stripped(text).isEmpty())
                : cell instanceof SheetValue.Merged merged && merged.sideways();
    }

    /** Whether one of these columns holds more than the continuation of a merged cell. */
    public boolean hasOwnValue(int firstColumn, int endColumn) {
        for (int column = firstColumn; column < endColumn; column++) {
            if (!isEmpty(column) && !(cell(column) instanceof SheetValue.Merged)) {
                return true;
            }
        }
        return false;
    }

    public boolean hasNumberAfter(int column) {
        return IntStream.range(column + 1, cells.size()).mapToObj(this::text).anyMatch(NumberText::isNumber);
    }

    public List<String> texts() {
        return IntStream.range(0, cells.size()).mapToObj(this::text).toList();
    }

    /** A measure of its size in memory. */
    public long characters() {
        long characters = cells.size();
        for (Object cell : cells) {
            characters += cell instanceof String text ? text.length() : 0;
        }
        return characters;
    }

    public boolean isBlankFrom(int firstColumn) {
        for (int column = firstColumn; column < cells.size(); column++) {
            if (!isEmpty(column)) {
                return false;
            }
        }
        return true;
    }

    /** Without blanks around it, the non-breaking ones of web pages and spreadsheets included. */
    public static String stripped(String text) {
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
