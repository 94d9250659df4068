package dev.loadstone.data.source.file.totals;

import dev.loadstone.data.source.file.grid.Line;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Weighs the suspect rows of a table by their label, since one row can add up by chance: if most rows of a customer
 * called Total are no sums, then neither is the one that is.
 */
final class TotalEvidence {
    private static final String NO_LABEL = "";
    private static final int NONE = -1;
    /** Rows and gaps together. One gap beside 1, 2 and 3 is too little, since counting gives those numbers too. */
    private static final int SIGNS_WITHOUT_LABEL = 4;

    /** The suspect lines that have one label. */
    private static final class Suspects {
        private final BitSet proven = new BitSet();
        private final BitSet unproven = new BitSet();
        private final BitSet bare = new BitSet();
        private @Nullable Line firstWithGaps;
        private long mostRows;
        private boolean striking;
    }

    private final RowCaptions captions;
    private final Map<String, Suspects> byLabel = new HashMap<>();
    private final BitSet certain = new BitSet();
    private int closingTotal = NONE;
    private int grandTotal = NONE;
    private int belowHiddenSubtotals = NONE;
    private boolean hasFractions;

    TotalEvidence(RowCaptions captions) {
        this.captions = captions;
    }

    /** Of a real row. */
    void addAmount(double amount) {
        hasFractions |= amount != Math.rint(amount);
        closingTotal = NONE;
        grandTotal = NONE;
        belowHiddenSubtotals = NONE;
    }

    /** A total by its formula or its label, whatever its amounts. */
    void addCertain(Line line) {
        certain.set(line.index());
    }

    /** If it stays the last row, it is the grand total of a pivot table, whose subtotals look like rows. */
    void addBelowHiddenSubtotals(Line line) {
        belowHiddenSubtotals = line.index();
    }

    /** A suspect that holds the sum of that many rows, which may be all rows so far. */
    void addProven(Line line, @Nullable TotalLabel label, long rows, boolean ofAll, boolean belowThem) {
        Suspects suspects = suspects(label);
        int gaps = captions.gaps(line);
        suspects.proven.set(line.index());
        suspects.unproven.clear(line.index());
        suspects.bare.clear(line.index());
        suspects.mostRows = Math.max(suspects.mostRows, rows);
        suspects.striking |= label == null
                ? rows + gaps >= SIGNS_WITHOUT_LABEL || (rows > 1 && hasFractions)
                : rows > 1 || label.noName() || (label.alone() && gaps > 0);
        if (gaps > 0 && suspects.firstWithGaps == null) {
            suspects.firstWithGaps = line;
        }
        closingTotal = belowThem ? line.index() : closingTotal;
        grandTotal = ofAll && rows > 1 && label != null ? line.index() : grandTotal;
    }

    /** A suspect that does not add up. It is bare if it has only its label and numbers, where real rows have more. */
    void addUnproven(Line line, TotalLabel label, boolean bare) {
        Suspects suspects = suspects(label);
        (bare ? suspects.bare : suspects.unproven).set(line.index());
        if (bare && suspects.firstWithGaps == null) {
            suspects.firstWithGaps = line;
        }
    }

    private Suspects suspects(@Nullable TotalLabel label) {
        return byLabel.computeIfAbsent(label == null ? NO_LABEL : label.word(), word -> new Suspects());
    }

    /** After the last row. */
    FoundTotals weigh(long rows) {
        FoundTotals found = new FoundTotals(new BitSet(), (BitSet) certain.clone(), new BitSet());
        byLabel.forEach((label, suspects) -> {
            int proven = suspects.proven.cardinality();
            boolean closes = closingTotal != NONE && suspects.proven.get(closingTotal);
            boolean gapsRemain = suspects.firstWithGaps != null && captions.gaps(suspects.firstWithGaps) > 0;
            boolean likely = label.equals(NO_LABEL) ? gapsRemain || closes : proven > suspects.unproven.cardinality();
            boolean convincing = suspects.striking
                    || (label.equals(NO_LABEL) ? proven > 1 && suspects.mostRows > 1 : proven > 1 || closes);
            if (likely && convincing) {
                (label.equals(TotalLabel.STAR) && suspects.striking ? found.marked() : found.totals())
                        .or(suspects.proven);
                (label.equals(TotalLabel.STAR) ? found.totals() : found.unclear()).or(suspects.unproven);
            } else if (likely) {
                found.unclear().or(suspects.proven);
            }
            if (gapsRemain && rows > suspects.bare.cardinality()) {
                found.totals().or(suspects.bare);
            }
        });
        if (grandTotal != NONE && !found.marked().get(grandTotal)) {
            found.totals().set(grandTotal);
        }
        found.unclear().andNot(found.totals());
        if (belowHiddenSubtotals != NONE
                && found.marked().isEmpty()
                && byLabel.values().stream().allMatch(suspects -> suspects.proven.isEmpty())) {
            found.totals().set(belowHiddenSubtotals);
            found.unclear().set(belowHiddenSubtotals);
        }
        return found;
    }
}
