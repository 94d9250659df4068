package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Notices quotes that were meant as characters, as in 5" pipe. Two of them make one value of all the rows between them,
 * and the result is well-formed.
 */
final class StrayQuotes {
    private static final String TAB = "\t";

    private final Header header;
    private final Pattern separator;
    private @Nullable FileFault joined;
    private boolean quotesOnPurpose;

    StrayQuotes(Header header) {
        this.header = header;
        separator = Pattern.compile(header.separator(), Pattern.LITERAL);
    }

    /** Takes a record that has a quoted cell. */
    void add(Line line) {
        boolean tabs = header.separator().equals(TAB);
        if (quotesOnPurpose || header.separator().isEmpty()) {
            return;
        }
        boolean holdsSeparator = false;
        boolean holdsRows = false;
        for (Object cell : line.cells()) {
            String text = cell.toString();
            boolean separated = text.contains(header.separator());
            holdsSeparator |= separated;
            holdsRows |= separated && (text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0);
        }
        // Values hold commas and line breaks, as addresses do, but hardly ever tabs and line breaks.
        if (holdsRows && (tabs || isWholeRows(line))) {
            joined = joined != null ? joined : fault(line);
        } else {
            quotesOnPurpose = holdsSeparator && !tabs;
        }
    }

    private boolean isWholeRows(Line line) {
        List<String> cells = line.cells().stream().map(Object::toString).toList();
        return String.join(header.separator(), cells)
                .lines()
                .filter(text -> !text.isBlank())
                .mapToLong(text -> separator.matcher(text).results().count() + 1)
                .allMatch(count ->
                        count >= header.width() && count <= header.cells().size());
    }

    private static FileFault fault(Line line) {
        return new FileFault(
                line.number(),
                "a quote here and one in a later line join what look like rows into one value. Set quotes to false in"
                        + " the source if they are plain text, or to true if they enclose a value.");
    }

    /** After the last record: a file that quotes other values to protect their separators means these quotes too. */
    void check() {
        if (joined != null && !quotesOnPurpose) {
            throw joined;
        }
    }
}
