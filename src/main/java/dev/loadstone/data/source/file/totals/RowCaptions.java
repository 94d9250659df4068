package dev.loadstone.data.source.file.totals;

import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.NumberText;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a row that are no amounts. A real row says in them what it is about. A total has a label there, leaves
 * them empty, or repeats those of its group.
 */
final class RowCaptions {
    /** Of the columns that no field reads, only the first ones are looked at. */
    private static final int LEADING_COLUMNS = 8;

    private final int[] columns;
    private final Set<Integer> read;
    private final boolean[] alwaysFilled;
    private final int firstNamed;
    private final boolean starsAreSums;

    RowCaptions(Header header, Set<Integer> read, Set<Integer> amountColumns) {
        this.read = read;
        columns = IntStream.range(0, header.width())
                .filter(column -> column < LEADING_COLUMNS || read.contains(column))
                .filter(column -> !amountColumns.contains(column))
                .toArray();
        alwaysFilled = new boolean[header.width()];
        firstNamed = header.firstNamed();
        Arrays.fill(alwaysFilled, firstNamed, alwaysFilled.length, true);
        starsAreSums = header.layout() == Header.Layout.SAP_LIST || firstNamed > 0;
    }

    /** Whether the first caption in which the line differs from the one before is no label. */
    boolean isPlain(Line line, Line before) {
        for (int column : columns) {
            Object cell = line.cell(column);
            if (!cell.equals(before.cell(column)) && !line.isEmpty(column)) {
                return !(cell instanceof String text && (TotalLabel.in(text, column) != null || SapSums.hasStar(line)));
            }
        }
        return false;
    }

    @Nullable
    TotalLabel label(Line line) {
        if (starsAreSums && SapSums.hasStar(line)) {
            return new TotalLabel(0, TotalLabel.STAR, true, false);
        }
        for (int column : columns) {
            TotalLabel label = line.cell(column) instanceof String text ? TotalLabel.in(text, column) : null;
            if (label != null) {
                return label;
            }
        }
        return null;
    }

    /** How many cells the line leaves empty that every real row so far has filled. */
    int gaps(Line line) {
        int gaps = 0;
        for (int column : columns) {
            gaps += alwaysFilled[column] && isEmpty(line, column) ? 1 : 0;
        }
        return gaps;
    }

    /** A real row has shown that these cells may be empty. */
    void allowGaps(Line line) {
        for (int column : columns) {
            alwaysFilled[column] &= !isEmpty(line, column);
        }
    }

    /** Whether the line says nothing but its label and what the other line says too. */
    boolean onlyRepeats(Line line, @Nullable TotalLabel label, @Nullable Line other) {
        return Arrays.stream(columns)
                .filter(column -> label == null || column != label.column())
                .filter(column -> !isEmpty(line, column) && !mayBeSum(line, column))
                .allMatch(column -> other != null && line.text(column).equals(other.text(column)));
    }

    boolean beginsWith(Line line, TotalLabel label) {
        return IntStream.range(0, label.column()).allMatch(line::isEmpty);
    }

    /** Whether the two lines agree in their first column, which is where groups are named. */
    boolean isSameGroup(Line line, Line other) {
        return line.isEmpty(firstNamed) || line.cell(firstNamed).equals(other.cell(firstNamed));
    }

    private boolean mayBeSum(Line line, int column) {
        return !read.contains(column) && column > firstNamed && NumberText.isNumber(line.text(column));
    }

    /** Outside SAP's lists a star is no label, but it names no row either. */
    private boolean isEmpty(Line line, int column) {
        return line.isEmpty(column) || (column == 0 && !starsAreSums && SapSums.isStars(line.cell(0)));
    }
}
