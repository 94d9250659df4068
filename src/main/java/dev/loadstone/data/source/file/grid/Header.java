package dev.loadstone.data.source.file.grid;

import java.util.List;

/**
 * A line that is, or may be, the header of a file.
 *
 * @param separator of delimited text; otherwise empty
 */
public record Header(long line, Layout layout, String separator, List<String> cells) {
    /** In the order of preference among equally good readings of one line. */
    public enum Layout {
        SHEET,
        SAP_LIST,
        SAP_TABS,
        DELIMITED,
        ONE_COLUMN
    }

    /** The first column that has a name. */
    public int firstNamed() {
        return (int) cells.stream()
                .limit(Math.max(0, width() - 1))
                .takeWhile(String::isEmpty)
                .count();
    }

    /** As in a list that SAP GUI saves as text with tabs, where the first column is for the stars of sums. */
    public boolean hasTabbedMargin() {
        return separator.equals("\t") && firstNamed() > 0;
    }

    /** Up to the last column that has a name. */
    public int width() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }
}
