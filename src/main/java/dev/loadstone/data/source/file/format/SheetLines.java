package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** The rows of a sheet that are not blank, as a user sees them. */
final class SheetLines {
    private final String name;
    private final SheetCells values;
    private final MergedCells merged;
    private final Iterator<Row> rows;
    private final int maxCharacters;
    private long number;

    SheetLines(WorkbookParts parts, Sheet sheet, boolean from1904, FileLimits limits) {
        name = sheet.getName();
        values = new SheetCells(parts, sheet, from1904);
        maxCharacters = limits.rowCharacters();
        try {
            merged = parts.mergedCells(sheet);
            rows = sheet.openStream().iterator();
        } catch (IOException | RuntimeException failure) {
            throw unreadable();
        }
    }

    private Refusal unreadable() {
        return new Refusal("The workbook's sheet " + InvalidValue.quote(name)
                + " cannot be read. Save the workbook again in a spreadsheet, or set sheet in the source to another.");
    }

    String name() {
        return name;
    }

    int maxCharacters() {
        return maxCharacters;
    }

    @Nullable
    Line next() {
        try {
            while (rows.hasNext()) {
                Row row = rows.next();
                // The library counts from 0 where rows have no numbers.
                number = Math.max(number + 1, row.getRowNum());
                List<Object> cells = values.of(row);
                merged.fill(number, cells);
                Line line = new Line(number, cells, SheetCells.sumsItsColumn(row));
                if (line.characters() > maxCharacters) {
                    throw new FileFault(
                            number, "the row is longer than the limit of " + maxCharacters + " characters.");
                }
                if (line.hasOwnValue(0, cells.size())) {
                    return line;
                }
            }
            return null;
        } catch (FileFault fault) {
            throw fault;
        } catch (IOException | XMLStreamException | RuntimeException failure) {
            throw unreadable();
        }
    }
}
