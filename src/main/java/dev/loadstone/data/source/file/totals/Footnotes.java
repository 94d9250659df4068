package dev.loadstone.data.source.file.totals;

import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.NumberText;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the notes below a table, such as "Source: ERP": lone texts that follow a blank line or a total, to the end. */
final class Footnotes {
    private final Header header;
    private final BitSet lines = new BitSet();
    private @Nullable Line previous;
    /** From one row's line to the next: 2 in a file that has a blank line after every row. */
    private long step = 1;

    private boolean afterTotal;

    Footnotes(Header header) {
        this.header = header;
    }

    /** Takes each line in turn, and returns whether it is a note, should no row follow. */
    boolean add(Line line) {
        boolean isNote = previous != null && (!lines.isEmpty() || isSetOff(line, previous)) && isLoneText(line);
        if (isNote) {
            lines.set(line.index());
        } else {
            lines.clear();
        }
        step = line.number() - (previous == null ? header.line() : previous.number());
        previous = line;
        afterTotal = false;
        return isNote;
    }

    /** The line that was added last has turned out to be a total. */
    void followTotal() {
        afterTotal = true;
    }

    private boolean isSetOff(Line line, Line before) {
        long blankLines = line.number() - before.number() - step;
        return (afterTotal || (blankLines > 0 && blankLines > lineBreaksIn(before))) && filled(before).length > 1;
    }

    private long lineBreaksIn(Line line) {
        return header.layout() == Header.Layout.SHEET
                ? 0
                : line.cells().toString().lines().count() - 1;
    }

    private boolean isLoneText(Line line) {
        int[] filled = filled(line);
        return filled.length == 1 && !NumberText.isNumber(line.text(filled[0]));
    }

    private int[] filled(Line line) {
        return IntStream.range(0, header.width())
                .filter(column -> !line.isEmpty(column))
                .toArray();
    }

    BitSet lines() {
        return lines;
    }
}
