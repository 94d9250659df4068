package dev.loadstone.data.source.file;

import dev.loadstone.data.source.file.format.TextFile;
import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.NumberText;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.InvalidValue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What every row must be before its values are looked at: as wide as the header, and text in the file's encoding. */
public final class LineCheck {
    private final Header header;
    private final int width;
    private final SourceDefinition.FileOrigin settings;
    private int fewestCells = Integer.MAX_VALUE;
    private boolean lastMayBeEmpty;
    private @Nullable Line widest;

    /** Takes the number of cells that a row must have. */
    public LineCheck(Header header, int width, SourceDefinition.FileOrigin settings) {
        this.header = header;
        this.width = width;
        this.settings = settings;
    }

    public void check(Line line) {
        int count = line.cells().size();
        int columns = header.cells().size();
        if (count < width) {
            throw new FileFault(
                    line.number(),
                    "the row has too few cells: " + count + " where the header has " + width + ". It ends before "
                            + header.cells().get(count) + ".");
        }
        if (!line.isBlankFrom(columns)) {
            throw tooManyCells(line);
        }
        checkNotShifted(line, count, columns);
        checkDecoded(line);
    }

    /**
     * Some programs end every row with a separator. If only some rows have one more, it may be within a value: under
     * DOC,NAME,NOTE the row A,Smith, John, has the note John.
     */
    private void checkNotShifted(Line line, int count, int columns) {
        fewestCells = Math.min(fewestCells, count);
        lastMayBeEmpty = lastMayBeEmpty || line.isEmpty(columns - 1);
        if (count > columns && (widest == null || count > widest.cells().size())) {
            widest = line;
        }
        Line wide = widest;
        if (wide != null && wide.cells().size() > fewestCells) {
            widest = null;
            if (lastMayBeEmpty || !NumberText.isNumber(wide.text(columns - 1))) {
                throw tooManyCells(wide);
            }
        }
    }

    private FileFault tooManyCells(Line line) {
        return new FileFault(
                line.number(),
                "the row has too many cells: " + line.cells().size() + " where the header has "
                        + header.cells().size() + ". A value that holds the separator must be in quotes.");
    }

    public void checkDecoded(Line line) {
        for (int column = 0; column < line.cells().size(); column++) {
            if (line.cells().get(column) instanceof String text && text.indexOf(TextFile.UNDECODABLE) >= 0) {
                throw new FileFault(
                        line.number(),
                        header.cells().get(column).replace(TextFile.UNDECODABLE, '?'),
                        InvalidValue.quote(text.replace(TextFile.UNDECODABLE, '?'))
                                + " holds bytes that are no text in the encoding "
                                + Objects.requireNonNullElse(settings.encoding(), "UTF-8")
                                + ". Set the source's encoding to the file's, such as windows-1252.");
            }
        }
    }
}
