package dev.loadstone.data.source;

import java.io.Serializable;
import java.util.List;

/**
 * A range of the source. It means something only to the extraction that handed it out.
 *
 * @param number from 1, in source order
 * @param offset how many rows lie before it
 * @param rows the most that it holds; the filter may leave fewer, or none
 * @param after where rows are found by key: the last key before the range, as text
 */
public record SourcePackage(int number, long offset, int rows, List<String> after) implements Serializable {
    public SourcePackage {
        after = List.copyOf(after);
    }

    public SourcePackage(int number, long offset, int rows) {
        this(number, offset, rows, List.of());
    }
}
