package dev.loadstone.app.ui.parts;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes xlsx. Text stays text: it keeps its leading zeros and is never taken for a formula, a number or a date. */
final class Workbooks {
    private static final String TEXT_FORMAT = "@";
    private static final int LONGEST_TEXT = 32_767;
    private static final int WIDEST_COLUMN = 60;
    private static final int TIME_WIDTH = 19;

    /** A spreadsheet reads {@code _x0041_} as the letter A, unless the first underscore is itself written that way. */
    private static final Pattern ESCAPE_LOOKALIKE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private Workbooks() {}

    static void write(List<Sheet> sheets, OutputStream out) throws IOException {
        try (Workbook workbook = new Workbook(out, "Loadstone", null)) {
            sheets.forEach(sheet -> fill(workbook.newWorksheet(sheet.name()), sheet));
        }
    }

    private static void fill(Worksheet worksheet, Sheet sheet) {
        worksheet.freezePane(0, 1);
        for (int column = 0; column < sheet.headers().size(); column++) {
            int width = put(worksheet, 0, column, sheet.headers().get(column));
            worksheet.style(0, column).format(TEXT_FORMAT).bold().set();
            for (int row = 0; row < sheet.rows().size(); row++) {
                Object value = sheet.rows().get(row).get(column);
                width = value == null ? width : Math.max(width, put(worksheet, row + 1, column, value));
            }
            worksheet.width(column, Math.min(WIDEST_COLUMN, width + 2));
        }
    }

    /** Returns the characters that the cell needs. */
    private static int put(Worksheet worksheet, int row, int column, Object value) {
        if (value instanceof Instant time) {
            worksheet.value(row, column, LocalDateTime.ofInstant(time, ZoneId.systemDefault()));
            worksheet.style(row, column).format("yyyy-mm-dd hh:mm:ss").set();
            return TIME_WIDTH;
        }
        if (value instanceof Number number) {
            worksheet.value(row, column, number);
            return Long.toString(number.longValue()).length() + 4;
        }
        String text = value.toString();
        String fitting = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT - 1) + "…" : text;
        worksheet.value(row, column, ESCAPE_LOOKALIKE.matcher(fitting).replaceAll("_x005F_"));
        worksheet.style(row, column).format(TEXT_FORMAT).set();
        return fitting.length();
    }
}
