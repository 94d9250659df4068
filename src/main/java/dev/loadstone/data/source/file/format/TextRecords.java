package dev.loadstone.data.source.file.format;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.source.file.grid.Line;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The records of delimited text, with their line numbers and within the limits. */
final class TextRecords extends AbstractBaseCsvCallbackHandler<Line> {
    // Unicode reserves these for a program's own use, so they stand for "no separator" and "no quote".
    private static final String NO_SEPARATOR = "\uFDD0";
    private static final char NO_QUOTE = '\uFDD1';

    private static final int READ_CHARACTERS = 1 << 14;

    private final long firstLine;
    private final int maxCharacters;
    private final Iterator<Line> records;
    private List<Object> cells = new ArrayList<>();
    private int characters;
    private long readForRecord;
    private boolean quoted;

    private TextRecords(CsvReader.CsvReaderBuilder parser, Reader text, long firstLine, FileLimits limits) {
        this.firstLine = firstLine;
        maxCharacters = limits.rowCharacters();
        records = parser.skipEmptyLines(true)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .build(this, limited(text))
                .iterator();
    }

    /** The parser hands over a cell only at its end, which a quote that is left open never reaches. */
    private Reader limited(Reader text) {
        return new FilterReader(text) {
            @Override
            public int read(char[] into, int from, int length) throws IOException {
                if (readForRecord > maxCharacters + 2L * READ_CHARACTERS) {
                    throw tooLong();
                }
                int count = super.read(into, from, Math.min(length, READ_CHARACTERS));
                readForRecord += Math.max(0, count);
                return count;
            }
        };
    }

    /** An empty separator gives one cell per record. Unless quotes enclose values, they are plain text. */
    static TextRecords cells(Reader text, long firstLine, String separator, boolean quotesEnclose, FileLimits limits) {
        // Allowing blanks around quotes takes a slower parser, which a file without quotes need not pay for.
        CsvReader.CsvReaderBuilder parser = CsvReader.builder()
                .fieldSeparator(separator.isEmpty() ? NO_SEPARATOR : separator)
                .quoteCharacter(quotesEnclose ? '"' : NO_QUOTE)
                .trimWhitespacesAroundQuotes(quotesEnclose);
        return new TextRecords(parser, text, firstLine, limits);
    }

    @Nullable
    Line next() {
        try {
            return records.hasNext() ? records.next() : null;
        } catch (CsvParseException failure) {
            Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
            if (cause instanceof FileFault fault) {
                throw fault;
            }
            throw new FileFault(
                    line(),
                    "column " + (cells.size() + 1) + " begins with a quote, but does not end with one."
                            + " A quote inside a quoted value must be doubled. If quotes are plain text in this file,"
                            + " set quotes to false in the source.");
        }
    }

    /** Whether the last record had a quoted cell. */
    boolean wasQuoted() {
        return quoted;
    }

    @Override
    protected void handleBegin(long startingLineNumber) {
        cells = new ArrayList<>(cells.size());
        characters = 0;
        readForRecord = 0;
        quoted = false;
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean inQuotes) {
        characters += length;
        if (characters > maxCharacters) {
            throw tooLong();
        }
        if (index == FileLimits.COLUMNS) {
            throw new FileFault(line(), "the row has more than the limit of " + FileLimits.COLUMNS + " columns.");
        }
        quoted |= inQuotes;
        cells.add(new String(buffer, offset, length));
    }

    @Override
    protected Line buildRecord() {
        return new Line(line(), cells);
    }

    private long line() {
        return firstLine - 1 + Math.max(1, getStartingLineNumber());
    }

    private FileFault tooLong() {
        return new FileFault(
                line(), "the row is longer than the limit of " + maxCharacters + " characters. Is a quote left open?");
    }
}
