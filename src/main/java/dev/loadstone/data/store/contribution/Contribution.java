package dev.loadstone.data.store.contribution;

import dev.loadstone.data.row.Row;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One row that a source key put into a store, or a note on that key.
 *
 * @param source names the source store and the key
 * @param row of the store's inbound fields; null for a note
 * @param notUpdated the slots that leave the stored value alone if they are initial
 * @param takenBack whether a later image in the same request has taken the row back
 */
public record Contribution(
        String source,
        Kind kind,
        @Nullable Row row,
        @Nullable BitSet notUpdated,
        long position,
        boolean takenBack) {
    /** All kinds but ADDED take the place of what earlier requests kept for the key. */
    public enum Kind {
        ADDED('A'),
        CHANGED('C'),
        /** The key contributes nothing. */
        NOTHING('N'),
        /** A routine combined the key's row with others, so its share cannot be told. */
        COMBINED('X');

        private final String letter;

        Kind(char letter) {
            this.letter = String.valueOf(letter);
        }

        String letter() {
            return letter;
        }
    }

    public static Contribution note(String source, Kind kind) {
        return new Contribution(source, kind, null, null, 0, false);
    }

    public Contribution asTakenBack() {
        return new Contribution(source, kind, row, notUpdated, position, true);
    }
}
