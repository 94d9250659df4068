package dev.loadstone.source.file;

import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.SourceDefinition;
import java.util.Objects;

/**
 * What every row must be before its values are looked at: as wide as the header, and text in the file's encoding.
 *
 * @param width the cells that a row must have
 */
record RowShape(Header header, int width, SourceDefinition.FileOrigin settings) {

    void check(Line line) {
        int count = line.cells().size();
        int columns = header.cells().size();
        if (count < width) {
            throw new FileFault(
                    line.number(),
                    "the row has too few cells: " + count + " where the header has " + width + ". It ends before "
                            + header.cells().get(count) + ".");
        }
        if (!line.isBlankFrom(columns)) {
            throw new FileFault(
                    line.number(),
                    "the row has too many cells: " + count + " where the header has " + columns
                            + ". A value that holds the separator must be in quotes.");
        }
        checkDecoded(line);
    }

    void checkDecoded(Line line) {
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
