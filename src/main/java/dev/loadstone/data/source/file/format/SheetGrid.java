package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.source.file.grid.Grid;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.HeaderChooser;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.NoHeader;
import dev.loadstone.data.source.file.grid.SheetValue;
import dev.loadstone.model.value.InvalidValue;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The rows below the header of one sheet. */
final class SheetGrid implements Grid {
    private final SheetLines lines;
    private final Deque<Line> readAhead = new ArrayDeque<>();
    private final Header header;
    private final int firstNamed;
    private @Nullable Line coming;

    SheetGrid(SheetLines lines, HeaderChooser chooser) {
        this.lines = lines;
        long characters = 0;
        for (Line line;
                readAhead.size() < FileLimits.LINES_TO_HEADER
                        && characters <= lines.maxCharacters()
                        && (line = lines.next()) != null; ) {
            readAhead.add(line);
            characters += line.characters();
        }
        if (readAhead.isEmpty()) {
            throw new NoHeader(1, "the sheet " + InvalidValue.quote(lines.name()) + " is empty.");
        }
        header = chooser.choose(readAhead.stream()
                .map(line -> new Header(line.number(), Header.Layout.SHEET, "", line.texts()))
                .toList());
        firstNamed = header.firstNamed();
        long headerLine = header.line();
        readAhead.removeIf(line -> line.number() <= headerLine);
        coming = nextRow();
    }

    boolean hasRows() {
        return coming != null;
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public String sheet() {
        return lines.name();
    }

    @Override
    public @Nullable Line next() {
        Line line = coming;
        if (line == null) {
            return null;
        }
        coming = nextRow();
        // A sheet stores no empty cells at the end of a row, and notes beside the table shift no value.
        Object[] cells = new Object[header.cells().size()];
        for (int column = 0; column < cells.length; column++) {
            cells[column] = line.cell(column);
            if (cells[column] instanceof SheetValue.Merged merged && merged.line() <= header.line()) {
                throw new FileFault(
                        line.number(),
                        "a cell of the row is merged with the header. Give the sheet a header of one row.");
            }
        }
        return new Line(line.number(), Arrays.asList(cells), line.sumsItsColumn());
    }

    /** A line that holds only a note beside the table is no row. */
    private @Nullable Line nextRow() {
        while (true) {
            Line line = readAhead.isEmpty() ? lines.next() : readAhead.remove();
            if (line == null || line.hasOwnValue(firstNamed, header.width())) {
                return line;
            }
        }
    }

    @Override
    public void close() {}
}
