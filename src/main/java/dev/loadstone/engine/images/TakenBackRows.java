package dev.loadstone.engine.images;

import dev.loadstone.data.row.Negation;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the row that undoes an earlier one, in the form that the target's type needs. */
final class TakenBackRows {
    private final ImageLogic logic;
    private final ImageTerms terms;
    private final ImageRefusals refusals;
    private final StoreDefinition target;
    private final Negation amounts;
    private final Negation codedOverwrites;
    private final boolean modeIsCoded;
    private final RowKey key;
    private final Row initial;
    private final BitSet notSummed = new BitSet();
    private final int modeSlot;

    TakenBackRows(ImageLogic logic, ImageTerms terms, ImageRefusals refusals) {
        this.logic = logic;
        this.terms = terms;
        this.refusals = refusals;
        target = logic.plan().target();
        RowType type = RowType.ofPackage(target.inboundFields());
        amounts = new Negation(target.inboundFields(), logic.amounts());
        key = type.key(target.key());
        initial = type.newRow();
        modeSlot = logic.targetModeSlot();
        Set<Name> coded = new HashSet<>(logic.setByRecordMode());
        modeIsCoded = modeSlot >= 0 && coded.contains(Field.RECORDMODE);
        coded.retainAll(logic.signedNumbers());
        coded.removeAll(logic.amounts());
        codedOverwrites = new Negation(target.inboundFields(), coded);
        List<Field> fields = target.fields();
        for (int slot = 0; slot < fields.size(); slot++) {
            notSummed.set(
                    slot,
                    !target.key().contains(fields.get(slot).name())
                            && !logic.amounts().contains(fields.get(slot).name()));
        }
    }

    /**
     * Null if the target needs no row, since publishing settles the key.
     *
     * @param successors what the image's after image gives; null if that is in error
     * @param inOrder whether the package's rows keep the order of their source rows
     */
    @Nullable
    Row undo(Row earlier, Image image, @Nullable List<Row> successors, boolean inOrder) {
        int overflowing = amounts.overflowingSlot(earlier);
        if (overflowing >= 0) {
            Field field = target.fields().get(overflowing);
            throw refusals.failure(
                    image.record(),
                    field.name() + ": " + earlier.get(overflowing)
                            + " cannot be taken back, since its negation does not fit " + field.type()
                            + ". Widen the field.");
        }
        Row row = amounts.apply(earlier.copy());
        RecordNumbers.set(row, image.record());
        return switch (target.type()) {
            case STANDARD -> withMode(row, image, image.deletes() && deletesAtOnce(inOrder));
            case WRITE_OPTIMIZED ->
                modeSlot < 0 ? row : withMode(row, image, successors != null && !hasKeyAmong(row, successors));
            case CUBE -> row;
            case MASTER -> logic.addsUp() ? keepOnlySums(row) : null;
            case UNION -> throw new IllegalStateException("A union is no target");
        };
    }

    private @Nullable Row withMode(Row row, Image image, boolean deletes) {
        if (hasOtherMode(row, image)) {
            return codedOverwrites.apply(row);
        }
        row.setText(modeSlot, deletes ? "R" : "X");
        return deletes || logic.addsUp() ? row : null;
    }

    boolean hasKeyAmong(Row row, List<Row> others) {
        return others.stream().anyMatch(other -> key.equal(row, key, other));
    }

    private boolean hasOtherMode(Row row, Image image) {
        return modeIsCoded && image.isCoded() && !row.text(modeSlot).equals(image.mode());
    }

    /** Whether code has turned the before image into a row that is stored, as for a deletion flag. */
    boolean isWritten(Row row, Image image) {
        return hasOtherMode(row, image) && setsValues(row);
    }

    /** Whether the row gives its key values, and is neither a before image nor a deletion. */
    boolean setsValues(Row row) {
        return modeSlot < 0 || !(isDeletion(row) || row.text(modeSlot).equals("X"));
    }

    /** A row that the logic has turned into a deletion puts nothing into a standard store. */
    List<Row> withoutDeletions(List<Row> rows, Image image) {
        if (target.type() != StoreType.STANDARD || rows.stream().noneMatch(this::isDeletion)) {
            return rows;
        }
        return rows.stream()
                .filter(row -> !isDeletion(row) || row.text(modeSlot).equals(image.mode()))
                .toList();
    }

    private boolean isDeletion(Row row) {
        return row.text(modeSlot).equals("D") || row.text(modeSlot).equals("R");
    }

    private boolean deletesAtOnce(boolean inOrder) {
        return !terms.keeps()
                || (inOrder && logic.keys().keepsKeysApart())
                || (!logic.addsUp() && !terms.knowsAllRows() && !logic.keys().usesWholeKey());
    }

    /** Master data has no record mode, so the row must leave the other attributes alone. */
    Row keepOnlySums(Row row) {
        notSummed.stream().forEach(slot -> row.take(slot, initial, slot));
        row.setUnsetSlots(notSummed);
        return row;
    }
}
