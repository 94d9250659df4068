package dev.loadstone.engine.merge;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Storage;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Tracks which fields of a target row neither a rule nor the end routine has set, so that their stored values stay. The
 * mark travels with the row, also through a routine's work areas.
 */
public final class UnsetFields {
    private final List<BitSet> byGroup;
    private final BitSet inAllGroups = new BitSet();
    private final Row initial;
    private final RowKey[] slots;

    public UnsetFields(TransformationPlan plan) {
        byGroup = plan.groups().stream().map(group -> withoutRule(plan, group)).toList();
        if (!byGroup.isEmpty()) {
            inAllGroups.or(byGroup.get(0));
            byGroup.forEach(inAllGroups::and);
        }
        initial = RowType.ofPackage(plan.targetFields()).newRow();
        slots = IntStream.range(0, initial.size()).mapToObj(RowKey::new).toArray(RowKey[]::new);
    }

    private static BitSet withoutRule(TransformationPlan plan, List<RulePlan> group) {
        BitSet slots = new BitSet();
        for (int slot = 0; slot < group.size() && plan.target().type().overwrites(); slot++) {
            Field field = group.get(slot).target();
            boolean isData = plan.target().fields().contains(field)
                    && !plan.target().key().contains(field.name());
            slots.set(
                    slot,
                    isData
                            && group.get(slot).derivation() instanceof Rule.NoUpdate
                            && plan.updates().get(slot) != FieldUpdate.KEEP_UNLESS_SET);
        }
        return slots;
    }

    public void markMadeBy(int group, Row row) {
        if (byGroup.size() > 1) {
            row.setUnsetSlots(byGroup.get(group));
        }
    }

    /** A row that the end routine built from nothing has set whatever any group has a rule for. */
    public BitSet of(Row row) {
        return Objects.requireNonNullElse(row.unsetSlots(), inAllGroups);
    }

    /** Any value but the initial one shows by itself that it was set. */
    public void written(Row row, int slot) {
        BitSet unset = of(row);
        if (unset.get(slot) && row.getClass() == initial.getClass() && isInitial(row, slot)) {
            BitSet fewer = (BitSet) unset.clone();
            fewer.clear(slot);
            row.setUnsetSlots(fewer);
        }
    }

    private boolean isInitial(Row row, int slot) {
        return slots[slot].equal(row, slots[slot], initial)
                || (row.storage(slot) == Storage.TEXT && row.text(slot).isBlank());
    }
}
