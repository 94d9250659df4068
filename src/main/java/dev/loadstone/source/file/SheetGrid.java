package dev.loadstone.source.file;

import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet of an xlsx workbook. */
final class SheetGrid implements Grid {
    private final ReadableWorkbook workbook;
    private final Iterator<Row> rows;
    private final Deque<Line> readAhead = new ArrayDeque<>();
    private final Header header;
    private final int maxCharacters;

    private SheetGrid(ReadableWorkbook workbook, Sheet sheet, HeaderChooser chooser, FileLimits limits)
            throws IOException {
        maxCharacters = limits.rowCharacters();
        this.workbook = workbook;
        rows = sheet.openStream().iterator();
        long characters = 0;
        for (Line line;
                readAhead.size() < FileLimits.LINES_TO_HEADER
                        && characters <= maxCharacters
                        && (line = read()) != null; ) {
            readAhead.add(line);
            characters += line.characters();
        }
        if (readAhead.isEmpty()) {
            throw new FileFault(1, "the sheet " + InvalidValue.quote(sheet.getName()) + " is empty.");
        }
        header = chooser.choose(readAhead.stream()
                .map(line -> new Header(line.number(), Header.Layout.SHEET, "", line.texts()))
                .toList());
        long headerLine = header.line();
        readAhead.removeIf(line -> line.number() <= headerLine);
    }

    /** Opens the named sheet or, without a name, the first visible one in which the chooser finds a header. */
    static Grid open(Upload upload, @Nullable String sheetName, HeaderChooser chooser) {
        ReadableWorkbook workbook = openWorkbook(upload);
        try {
            List<FileFault> faults = new ArrayList<>();
            for (Sheet sheet : sheets(workbook, sheetName)) {
                try {
                    return new SheetGrid(workbook, sheet, chooser, upload.limits());
                } catch (FileFault fault) {
                    faults.add(fault);
                }
            }
            throw faults.get(0);
        } catch (FileFault | Refusal refused) {
            IOUtils.closeQuietly(workbook);
            throw refused;
        } catch (IOException | RuntimeException failure) {
            IOUtils.closeQuietly(workbook);
            throw damaged();
        }
    }

    private static ReadableWorkbook openWorkbook(Upload upload) {
        // A zip archive is read from its end, and the library needs a file with a name for that.
        try {
            Path copy = Files.createTempFile("loadstone-", ".xlsx");
            try (OutputStream out = Files.newOutputStream(copy)) {
                upload.bytes().transferTo(out);
                WorkbookSize.check(copy, upload.limits());
                return new ReadableWorkbook(copy.toFile(), new ReadingOptions(true, true));
            } finally {
                if (!copy.toFile().delete()) {
                    copy.toFile().deleteOnExit();
                }
            }
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException failure) {
            throw damaged();
        }
    }

    private static List<Sheet> sheets(ReadableWorkbook workbook, @Nullable String name) {
        List<Sheet> sheets = workbook.getSheets()
                .filter(sheet -> name == null
                        ? sheet.getVisibility() == SheetVisibility.VISIBLE
                        : sheet.getName().equalsIgnoreCase(name))
                .toList();
        if (sheets.isEmpty()) {
            throw new Refusal("The workbook has no " + (name == null ? "visible sheet" : "sheet '" + name + "'")
                    + ". It has " + workbook.getSheets().map(Sheet::getName).collect(Collectors.joining(", ")) + ".");
        }
        return sheets;
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public @Nullable Line next() {
        Line line = readAhead.isEmpty() ? read() : readAhead.remove();
        if (line == null) {
            return null;
        }
        // A sheet stores no empty cells at the end of a row, and notes beside the table shift no value.
        int width = header.cells().size();
        List<Object> cells = new ArrayList<>(
                line.cells().subList(0, Math.min(width, line.cells().size())));
        cells.addAll(Collections.nCopies(width - cells.size(), ""));
        return new Line(line.number(), cells);
    }

    private @Nullable Line read() {
        try {
            while (rows.hasNext()) {
                Row row = rows.next();
                List<Object> cells = new ArrayList<>();
                for (Cell cell : row) {
                    cells.add(cell == null ? "" : SheetValue.of(cell, workbook.isDate1904()));
                }
                Line line = new Line(row.getRowNum(), cells);
                if (line.characters() > maxCharacters) {
                    throw new FileFault(
                            line.number(), "the row is longer than the limit of " + maxCharacters + " characters.");
                }
                if (!line.isBlankFrom(0)) {
                    return line;
                }
            }
            return null;
        } catch (FileFault fault) {
            throw fault;
        } catch (RuntimeException failure) {
            throw damaged();
        }
    }

    private static Refusal damaged() {
        return new Refusal("The file is a zip archive, but no xlsx workbook that can be read. Save it as xlsx or CSV.");
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(workbook);
    }
}
