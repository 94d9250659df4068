package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowBytes;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Storage;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Charges the rows of one read to an allowance, and saves memory by letting rows share texts that recur. */
final class RowMeter {
    private static final int RECENT_TEXTS = 1024;

    /** The server's allowance is behind a lock, so it is charged in portions. */
    private static final int PORTION_BYTES = 16_384;

    private final MemoryBudget allowance;
    private final int[] textSlots;
    private final int fixedBytes;
    private final @Nullable String[] recent = new String[RECENT_TEXTS];
    private long taken;
    private long due;

    RowMeter(List<Field> fields, MemoryBudget allowance) {
        this.allowance = allowance;
        textSlots = IntStream.range(0, fields.size())
                .filter(slot -> fields.get(slot).type().storage() == Storage.TEXT)
                .toArray();
        fixedBytes = RowBytes.fixed(fields);
    }

    /** What a row takes if its texts are half full and its own. */
    static long typicalBytes(List<Field> fields) {
        return RowBytes.fixed(fields)
                + fields.stream()
                        .filter(field -> field.type().storage() == Storage.TEXT)
                        .mapToLong(field ->
                                RowBytes.TEXT_BYTES + Math.min(field.type().length(), 120) / 2)
                        .sum();
    }

    /** Whether the allowance still holds. */
    boolean add(Row row) {
        long bytes = fixedBytes;
        for (int slot : textSlots) {
            String text = row.text(slot);
            int at = text.hashCode() & (recent.length - 1);
            String equal = recent[at];
            if (equal != null && equal.equals(text)) {
                row.setText(slot, equal);
            } else {
                recent[at] = text;
                bytes += RowBytes.TEXT_BYTES + text.length();
            }
        }
        return add(bytes);
    }

    boolean add(long bytes) {
        due += bytes;
        return due < PORTION_BYTES || settle();
    }

    /** Charges what is still due; the last step of a read. */
    boolean settle() {
        if (!allowance.take(due)) {
            return false;
        }
        taken += due;
        due = 0;
        return true;
    }

    long bytes() {
        return taken;
    }

    /** For rows that are not kept after all. */
    void refund() {
        allowance.giveBack(taken);
        taken = 0;
    }
}
