package dev.loadstone.engine.steps;

import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Storage;
import java.util.List;
import java.util.Objects;

/** Recognizes rows of record mode D. They need to carry only their key, so other rules must not fail or drop them. */
final class DeletionRows {
    private static final String DELETE = "D";

    private final int targetSlot;
    private final int sourceSlot;
    private final boolean possible;
    private final boolean direct;
    private final boolean keyOnly;

    DeletionRows(TransformationPlan plan, CodeFacts end) {
        StoreType type = plan.target().type();
        targetSlot = Field.indexOf(plan.targetFields(), Field.RECORDMODE);
        List<Rule.Derivation> modes = targetSlot < 0
                ? List.of()
                : plan.groups().stream()
                        .map(group -> group.get(targetSlot).derivation())
                        .distinct()
                        .toList();
        possible = takesDeletions(type)
                && !plan.target().key().isEmpty()
                && modes.stream().anyMatch(Rule.Derivation::givesValue)
                && isText(plan.targetFields(), targetSlot);
        Name origin = modes.size() == 1 && modes.get(0) instanceof Rule.Direct rule ? rule.field() : null;
        int slot = Field.indexOf(plan.sourceFields(), Objects.requireNonNullElse(origin, Field.RECORDMODE));
        sourceSlot = isText(plan.sourceFields(), slot) ? slot : -1;
        direct = origin != null && sourceSlot >= 0;
        // A write-optimized store keeps what a full image carries, and an end routine may make an update of it.
        keyOnly = possible && type == StoreType.STANDARD && !end.writes().contains(Field.RECORDMODE);
    }

    private static boolean takesDeletions(StoreType type) {
        return switch (type) {
            case STANDARD, WRITE_OPTIMIZED -> true;
            case CUBE, MASTER, UNION -> false;
        };
    }

    private static boolean isText(List<Field> fields, int slot) {
        return slot >= 0 && fields.get(slot).type().storage() == Storage.TEXT;
    }

    /** Whether only the rules of the key should be tried first. */
    boolean isLikely(Row source) {
        return keyOnly && sourceSlot >= 0 && source.text(sourceSlot).equals(DELETE);
    }

    /** Whether only the rules of the key will run. */
    boolean isCertain(Row source) {
        return direct && isLikely(source);
    }

    /** Whether the rules of the key should be tried where the others fail or drop the row. */
    boolean isPossible(Row source) {
        return possible && (!direct || source.text(sourceSlot).equals(DELETE));
    }

    boolean areAll(List<Row> results) {
        return results.stream().allMatch(row -> row.text(targetSlot).equals(DELETE));
    }
}
