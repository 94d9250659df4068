package dev.loadstone.data.source.file.totals;

import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.model.definition.SourceDefinition.Totals;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a table that are no real rows, by their numbers.
 *
 * @param marked the sums that SAP marked, which are always skipped
 * @param totals lines that look like totals or footnotes; the source's setting decides on them
 * @param unclear lines that may as well be real rows, should the table have totals
 */
public record FoundTotals(BitSet marked, BitSet totals, BitSet unclear) {
    public BitSet leftOut(@Nullable Totals setting) {
        BitSet lines = (BitSet) marked.clone();
        if (setting != Totals.KEEP) {
            lines.or(totals);
        }
        return lines;
    }

    public Optional<FileFault> fault(@Nullable Totals setting) {
        if (totals.isEmpty() || setting == Totals.KEEP) {
            return Optional.empty();
        }
        if (setting == null) {
            return Optional.of(undecided(totals.nextSetBit(0)));
        }
        return unclear.stream()
                .mapToObj(line -> new FileFault(
                        line,
                        "the row may be a total or a real row: it is no sum of the rows beside it."
                                + " Remove all totals, and set totals to 'keep' in the source."))
                .findFirst();
    }

    static FileFault undecided(long line) {
        return new FileFault(
                line,
                "the row looks like a total or a note, not like a row of the table. Set totals to 'skip' in the source,"
                        + " or to 'keep' if it is a real row.");
    }
}
