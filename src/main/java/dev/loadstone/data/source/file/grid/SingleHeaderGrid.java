package dev.loadstone.data.source.file.grid;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A grid without the lines where its header comes again: on a new page, or where files were joined. */
public final class SingleHeaderGrid implements Grid {
    private final Grid grid;
    private final Header header;
    private final List<String> names;
    private final List<String> sortedNames;
    private final BitSet nameLengths = new BitSet();
    private final BitSet initials = new BitSet();
    private final int firstNamed;
    private final boolean mayBeValue;

    /** @param onlyWords whether every field could hold its own name as a value */
    public SingleHeaderGrid(Grid grid, boolean onlyWords) {
        this.grid = grid;
        header = grid.header();
        names = folded(header.cells().subList(0, header.width()));
        sortedNames = names.stream().sorted().toList();
        for (String name : header.cells()) {
            nameLengths.set(name.length());
            name.chars().limit(1).map(Character::toUpperCase).forEach(initials::set);
        }
        firstNamed = header.firstNamed();
        mayBeValue = onlyWords && firstNamed == names.size() - 1;
    }

    private static List<String> folded(List<String> texts) {
        return texts.stream().map(text -> text.toUpperCase(Locale.ROOT)).toList();
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public String sheet() {
        return grid.sheet();
    }

    @Override
    public @Nullable Line next() {
        Line line = grid.next();
        while (line != null && isHeader(line)) {
            line = grid.next();
        }
        return line;
    }

    @Override
    public void close() {
        grid.close();
    }

    /** Throws a {@link FileFault} for a line that is like the header, but cannot just be skipped. */
    private boolean isHeader(Line line) {
        if (line.cells().size() < names.size() || !isName(line, firstNamed) || !isName(line, names.size() - 1)) {
            return false;
        }
        if (mayBeValue) {
            if (line.text(firstNamed).equals(header.cells().get(firstNamed))) {
                throw new FileFault(
                        line.number(),
                        "the row may be a repeated header or a value. Remove it or, if it is a value,"
                                + " change the case of a letter in the header.");
            }
            return false;
        }
        List<String> texts = folded(line.texts().subList(0, names.size()));
        if (!texts.equals(names) && texts.stream().sorted().toList().equals(sortedNames)) {
            throw new FileFault(
                    line.number(), "the row is a second header, with the columns in another order. Split the file.");
        }
        return texts.equals(names);
    }

    private boolean isName(Line line, int column) {
        if (!(line.cells().get(column) instanceof String written)) {
            return false;
        }
        String text = Line.stripped(written);
        // The length or the first character rules out nearly every value without a search.
        return nameLengths.get(text.length())
                && (text.isEmpty() || initials.get(Character.toUpperCase(text.charAt(0))))
                && Collections.binarySearch(sortedNames, text.toUpperCase(Locale.ROOT)) >= 0;
    }
}
