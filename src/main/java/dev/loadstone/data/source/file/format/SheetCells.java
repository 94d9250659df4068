package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.SheetValue;
import dev.loadstone.data.source.file.grid.SpreadsheetErrors;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** Turns the cells of one sheet into texts and {@link SheetValue}s. It takes all rows, in their order. */
final class SheetCells {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    /** A sum or average over a range of one column. */
    private static final Pattern TOTAL = Pattern.compile(
            "\\+?(?:SUM\\(|AVERAGE\\(|SUBTOTAL\\(\\d{1,3},)\\$?(?<column>[A-Z]{1,3})\\$?\\d{1,7}:\\$?\\k<column>\\$?\\d{1,7}\\)");

    private final WorkbookParts parts;
    private final Sheet sheet;
    private final boolean from1904;
    private @Nullable XMLStreamReader markup;
    private long cellsRead;
    private long cellsParsed;

    SheetCells(WorkbookParts parts, Sheet sheet, boolean from1904) {
        this.parts = parts;
        this.sheet = sheet;
        this.from1904 = from1904;
    }

    List<Object> of(Row row) throws IOException, XMLStreamException {
        List<Object> cells = new ArrayList<>();
        for (Cell cell : row) {
            cellsRead += cell == null ? 0 : 1;
            cells.add(cell == null ? "" : value(cell));
        }
        return cells;
    }

    /** Whether a cell of the row has a formula that sums other rows of its own column. */
    static boolean sumsItsColumn(Row row) {
        for (Cell cell : row) {
            if (cell != null && cell.getFormula() != null && cell.getFormula().contains(":")) {
                Matcher total = TOTAL.matcher(cell.getFormula());
                if (total.matches()
                        && new CellAddress(total.group("column") + "1").getColumn() == cell.getColumnIndex()) {
                    return true;
                }
            }
        }
        return false;
    }

    private Object value(Cell cell) throws IOException, XMLStreamException {
        Object value = cell.getValue();
        boolean formula = cell.getType() == CellType.FORMULA;
        if (cell.getType() == CellType.ERROR
                || (formula
                        && value instanceof String text
                        && text.startsWith("#")
                        && storedType().equals("e"))) {
            String error = String.valueOf(cell.getRawValue());
            return new SheetValue.Missing(
                    error, SpreadsheetErrors.refusal(error).fault());
        }
        if (cell.getFormula() != null && lacksResult(cell)) {
            return new SheetValue.Missing(
                    "=" + cell.getFormula(),
                    "is a formula whose result the workbook does not hold. Calculate and save it in a spreadsheet");
        }
        if (value instanceof BigDecimal number) {
            SheetFormat format = SheetFormat.of(cell.getDataFormatId(), cell.getDataFormatString());
            return format.calendar() && SheetValue.Moment.isSerial(number)
                    ? new SheetValue.Moment(number, from1904)
                    : new SheetValue.Amount(number, format.digits());
        }
        if (value instanceof Boolean truth) {
            return truth ? "TRUE" : "FALSE";
        }
        return value == null ? "" : unescaped(value.toString());
    }

    private boolean lacksResult(Cell cell) throws IOException, XMLStreamException {
        if (cell.getValue() instanceof BigDecimal number) {
            return number.signum() == 0 && parts.isUncalculated();
        }
        // The empty text is a result.
        return cell.getValue() == null
                && (cell.getRawValue() == null
                        || parts.isUncalculated()
                        || !storedType().equals("str"));
    }

    /** The library hides the type of a formula's result, so a second parser follows it as far as it is asked. */
    private String storedType() throws IOException, XMLStreamException {
        if (markup == null) {
            markup = parts.markup(sheet);
        }
        while (cellsParsed < cellsRead) {
            if (markup.next() == XMLStreamReader.START_ELEMENT
                    && markup.getLocalName().equals("c")) {
                cellsParsed++;
            }
        }
        return WorkbookParts.attribute(markup, "t");
    }

    /** A workbook writes the characters that XML lacks by their numbers, and a carriage return as _x000D_. */
    private static String unescaped(String text) {
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(escape ->
                                Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(escape.group(1), 16))))
                : text;
    }
}
