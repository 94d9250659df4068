package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;
import org.jspecify.annotations.Nullable;

/**
 * What a field symbol or reference can learn of its row's table from the row alone: {@link Row#standing} says that the
 * row has been deleted, that it belongs to an instance of an area, or holds the {@link Key} that must not change.
 * A {@link CastRow} there says that the row only shows another data object.
 */
public final class RowStatus {
    private static final Object GONE = new Object();
    private static final Object FROZEN = new Object();

    private RowStatus() {}

    @SuppressWarnings("ReferenceEquality") // Field symbols ask on every use.
    public static boolean isGone(Row row) {
        Object standing = row.standing;
        return standing == GONE || (standing instanceof CastRow view && !view.refresh());
    }

    /** Whether a parameter stands for something. If that shows another data object, it is brought up to date. */
    public static boolean isPresent(@Nullable Object object) {
        if (object instanceof Row row) {
            isGone(row);
        } else if (object instanceof Cell cell) {
            cell.isBound();
        }
        return object != null;
    }

    public static boolean isGone(Table nested) {
        return nested.isGone();
    }

    public static boolean isGone(Cell cell) {
        return !cell.isBound();
    }

    @SuppressWarnings("ReferenceEquality") // Every write asks.
    static boolean isFrozen(Row row) {
        return row.standing == FROZEN;
    }

    static void freeze(Row row) {
        row.standing = FROZEN;
    }

    /** Must precede a write to a row that may belong to an instance of an area, which other threads are reading. */
    public static void requireUnfrozen(Row row) {
        if (isFrozen(row)) {
            throw frozen();
        }
    }

    static AbapException frozen() {
        return AbapException.fatal(
                "The data of a shared-memory instance cannot be changed. Change a copy, or use ATTACH_FOR_UPDATE");
    }

    /** Marks a row that has left its table, with all that is nested in it. */
    static void markGone(Row row, Structure type) {
        row.standing = GONE;
        for (int slot = 0; !type.isFlat() && slot < type.size(); slot++) {
            switch (type.typeAt(slot).category()) {
                case STRUCTURE -> markGone((Row) row.object(slot), (Structure) type.typeAt(slot));
                case TABLE -> ((Table) row.object(slot)).markGone();
                case SCALAR, REFERENCE, GENERIC, INTERNAL -> {}
            }
        }
    }

    static void protect(Row row, Key key) {
        row.standing = key;
        key.nested().forEach((slot, inner) -> protect((Row) row.object(slot), inner));
    }

    static void checkWrite(Row row, int slot) {
        if (row.standing instanceof Key key && key.hasSlot(slot)) {
            throw keyChanged();
        } else if (row.standing instanceof CastRow view) {
            view.written(slot);
        }
    }

    static void checkOverwrite(Row row, Row values) {
        requireUnfrozen(row);
        if (row.standing instanceof Key key && !key.matches(row, values)) {
            throw keyChanged();
        } else if (row.standing instanceof CastRow view) {
            view.overwrite(values);
        }
    }

    private static AbapException keyChanged() {
        return AbapException.fatal(
                "The key of a row in a sorted or hashed table cannot be changed, nor a secondary key in a loop that uses it");
    }
}
