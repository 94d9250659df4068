package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.source.file.grid.FileTables;
import dev.loadstone.data.source.file.grid.Grid;
import dev.loadstone.data.source.file.grid.HeaderChooser;
import dev.loadstone.data.source.file.grid.NoHeader;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.problem.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The named sheet of an xlsx workbook or, without a name, the visible ones that have a header and rows. */
final class WorkbookTables implements FileTables {
    private final WorkbookParts parts;
    private final ReadableWorkbook workbook;
    private final HeaderChooser chooser;
    private final FileLimits limits;
    private final Deque<Sheet> sheets = new ArrayDeque<>();
    private boolean found;

    private WorkbookTables(Path file, HeaderChooser chooser, FileLimits limits) throws IOException {
        this.chooser = chooser;
        this.limits = limits;
        parts = new WorkbookParts(file, limits);
        try {
            workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
        } catch (IOException | RuntimeException failure) {
            parts.close();
            throw failure;
        }
    }

    static FileTables open(Upload upload, @Nullable String sheet, HeaderChooser chooser) {
        // A zip archive is read from its end, and the library needs a file with a name for that.
        try {
            Path copy = Files.createTempFile("loadstone-", ".xlsx");
            try (OutputStream out = Files.newOutputStream(copy)) {
                upload.bytes().transferTo(out);
                return new WorkbookTables(copy, chooser, upload.limits())
                        .choose(FileOrigin.ALL_SHEETS.equals(sheet) ? null : sheet);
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

    private FileTables choose(@Nullable String name) {
        workbook.getSheets()
                .filter(sheet -> name == null
                        ? sheet.getVisibility() == SheetVisibility.VISIBLE
                        : sheet.getName().equalsIgnoreCase(name))
                .forEach(sheets::add);
        if (sheets.isEmpty()) {
            close();
            throw new Refusal("The workbook has no " + (name == null ? "visible sheet" : "sheet '" + name + "'")
                    + ". It has " + workbook.getSheets().map(Sheet::getName).collect(Collectors.joining(", ")) + ".");
        }
        return this;
    }

    @Override
    public @Nullable Grid next() {
        FileFault firstFault = null;
        Grid withoutRows = null;
        while (!sheets.isEmpty()) {
            Sheet sheet = sheets.remove();
            try {
                SheetGrid grid = new SheetGrid(new SheetLines(parts, sheet, workbook.isDate1904(), limits), chooser);
                if (grid.hasRows()) {
                    found = true;
                    return grid;
                }
                withoutRows = withoutRows == null ? grid : withoutRows;
            } catch (NoHeader lacking) {
                firstFault = firstFault == null ? lacking : firstFault;
            }
        }
        if (found) {
            return null;
        }
        found = true;
        if (withoutRows == null && firstFault != null) {
            throw firstFault;
        }
        return withoutRows;
    }

    private static Refusal damaged() {
        return new Refusal("The file is a zip archive, but no xlsx workbook that can be read. Save it as xlsx or CSV.");
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(workbook, parts);
    }
}
