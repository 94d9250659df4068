package dev.loadstone.engine.merge;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowIndex;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Merges a package's rows for a standard store as its activation would. An after image or a deletion absorbs the after
 * image before it; the rows of other record modes stay as they are.
 */
public final class StandardMerge implements KeyMerge {
    private final List<Field> fields;
    private final List<FieldUpdate> updates;
    private final UnsetFields unset;
    private final RowKey key;
    private final RowSums sums;
    private final int modeSlot;

    public StandardMerge(TransformationPlan plan, UnsetFields unset) {
        this.unset = unset;
        fields = plan.target().fields();
        updates = plan.updates();
        key = RowType.ofPackage(plan.targetFields()).key(plan.target().key());
        sums = new RowSums(fields, slot -> updates.get(slot) == FieldUpdate.SUM);
        modeSlot = fields.size();
    }

    @Override
    public List<Row> merge(List<Row> rows, BiConsumer<Row, Row> listener) {
        RowIndex firstOfKey = new RowIndex(key, rows.size());
        IdentityHashMap<Row, Row> latestByFirst = new IdentityHashMap<>();
        Set<Row> absorbed = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Row row : RecordNumbers.inSourceOrder(rows)) {
            Row first = firstOfKey.putIfAbsent(row);
            if (first != null) {
                Row earlier = Objects.requireNonNullElse(latestByFirst.put(first, row), first);
                if (isAfterImage(earlier) && (deletes(row) || (isAfterImage(row) && absorb(row, earlier)))) {
                    absorbed.add(earlier);
                    listener.accept(row, earlier);
                }
            }
        }
        List<Row> merged = new ArrayList<>(rows);
        if (!absorbed.isEmpty()) {
            merged.removeIf(absorbed::contains);
        }
        return merged;
    }

    private boolean isAfterImage(Row row) {
        return row.text(modeSlot).isEmpty() || row.text(modeSlot).equals("N");
    }

    private boolean deletes(Row row) {
        return row.text(modeSlot).equals("D") || row.text(modeSlot).equals("R");
    }

    private boolean absorb(Row later, Row earlier) {
        if (!sums.add(later, earlier)) {
            return false;
        }
        BitSet unsetLater = unset.of(later);
        BitSet unsetEarlier = unset.of(earlier);
        for (int slot = 0; slot < fields.size(); slot++) {
            if (updates.get(slot) != FieldUpdate.SUM
                    && !unsetEarlier.get(slot)
                    && (unsetLater.get(slot) || prevails(slot, earlier, later))) {
                later.take(slot, earlier, slot);
            }
        }
        if (!unsetLater.equals(unsetEarlier)) {
            BitSet both = (BitSet) unsetLater.clone();
            both.and(unsetEarlier);
            later.setUnsetSlots(both);
        }
        return true;
    }

    private boolean prevails(int slot, Row earlier, Row later) {
        return switch (updates.get(slot)) {
            case MIN -> compare(slot, earlier, later) < 0;
            case MAX -> compare(slot, earlier, later) > 0;
            case OVERWRITE, SUM, KEEP_UNLESS_SET -> false;
        };
    }

    private int compare(int slot, Row left, Row right) {
        return Values.compare(fields.get(slot).type(), left.get(slot), right.get(slot));
    }
}
