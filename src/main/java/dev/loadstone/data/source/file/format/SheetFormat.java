package dev.loadstone.data.source.file.format;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a cell's number format says about its value.
 *
 * @param calendar whether the number is a date or time
 * @param digits the length to which it is padded with zeros
 */
record SheetFormat(boolean calendar, int digits) {
    private static final SheetFormat PLAIN = new SheetFormat(false, 0);
    private static final SheetFormat CALENDAR = new SheetFormat(true, 0);
    private static final Pattern DECORATION = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*]|[\\\\_*].|General|Standard");
    private static final Pattern CALENDAR_LETTER = Pattern.compile("[dmyhsDMYHS]");
    private static final int LONGEST_CODE = 255;

    static SheetFormat of(@Nullable Integer id, @Nullable String code) {
        if (id == null || (id == 0 && code == null)) {
            return PLAIN;
        }
        if (isBuiltInCalendar(id)) {
            return CALENDAR;
        }
        if (code == null || code.equals("General") || code.length() > LONGEST_CODE) {
            return PLAIN;
        }
        if (code.chars().allMatch(character -> character == '0')) {
            return new SheetFormat(false, code.length());
        }
        return CALENDAR_LETTER.matcher(DECORATION.matcher(code).replaceAll("")).find() ? CALENDAR : PLAIN;
    }

    /** A workbook names these formats by number only; those from 27 and from 50 are East Asian. */
    private static boolean isBuiltInCalendar(int id) {
        return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
    }
}
