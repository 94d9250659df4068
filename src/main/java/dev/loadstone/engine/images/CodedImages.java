package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.images.ModeTrials.Trial;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Joins a contribution with what code that tests the record mode has made of its before image. The code has the say
 * only where it treats the image otherwise than the row, so that a changed lookup or rule does not show.
 */
final class CodedImages {
    private final ImageLogic logic;
    private final ImageRefusals refusals;
    private final BitSet coded;
    private final BitSet signed;
    private final BitSet setAsNumbers;
    private final int modeSlot;
    private final boolean skipsByMode;

    CodedImages(ImageLogic logic, ImageRefusals refusals) {
        this.logic = logic;
        this.refusals = refusals;
        coded = slotsOf(logic.setByRecordMode());
        signed = slotsOf(logic.signedNumbers());
        setAsNumbers = slotsOf(logic.linearity().numbersOfCodedImages());
        modeSlot = logic.targetModeSlot();
        skipsByMode = logic.code().skipsByRecordMode();
    }

    private BitSet slotsOf(Set<Name> names) {
        BitSet slots = new BitSet();
        names.forEach(name -> slots.set(Field.indexOf(logic.plan().targetFields(), name)));
        return slots;
    }

    /** The rows to take back; null if the code has dropped the image for its mode. */
    @Nullable
    List<Row> join(Image image, List<Row> kept, List<Row> replayed, ModeTrials trials) {
        if (kept.size() == replayed.size()) {
            List<Row> rows = new ArrayList<>();
            for (int index = 0; index < kept.size(); index++) {
                Row mixed = kept.get(index).copy();
                Row made = replayed.get(index);
                slotsLeftToCode(image, replayed, index, trials).forEach(slot -> mixed.take(slot, made, slot));
                rows.add(withMode(mixed, isModeCoded() ? made.text(modeSlot) : image.mode()));
            }
            return rows;
        }
        if (modeChangesRowCount(image, replayed, trials)) {
            return replayed.isEmpty() ? null : replayed;
        }
        // The logic has changed. Code that only negates what it gives an after image is served by the contribution.
        if (!kept.isEmpty()
                && replayed.size() == trials.of(image, Trial.AS_AFTER_IMAGE).size()
                && IntStream.range(0, replayed.size())
                        .flatMap(index -> slotsLeftToCode(image, replayed, index, trials))
                        .findAny()
                        .isPresent()) {
            throw refusals.unpaired(image.record());
        }
        return kept.stream().map(row -> withMode(row.copy(), image.mode())).toList();
    }

    private boolean isModeCoded() {
        return modeSlot >= 0 && coded.get(modeSlot);
    }

    private Row withMode(Row row, String mode) {
        if (isModeCoded()) {
            row.setText(modeSlot, mode);
        }
        return row;
    }

    private boolean modeChangesRowCount(Image image, List<Row> replayed, ModeTrials trials) {
        return skipsByMode
                && Stream.of(Trial.AS_AFTER_IMAGE, Trial.AS_NEW_IMAGE)
                        .map(trial -> trials.of(image, trial).size())
                        .anyMatch(count -> count != replayed.size()
                                && count
                                        != trials.of(image, Trial.WITH_OWN_SIGNS)
                                                .size());
    }

    private IntStream slotsLeftToCode(Image image, List<Row> replayed, int index, ModeTrials trials) {
        return coded.stream().filter(slot -> slot != modeSlot).filter(slot -> {
            Comparison made = new Comparison(image, replayed, index, slot, trials);
            boolean likeItsRow =
                    made.isAsIn(Trial.AS_AFTER_IMAGE) && (!signed.get(slot) || made.isAsIn(Trial.AS_NEW_IMAGE));
            return !likeItsRow && (setAsNumbers.get(slot) || !made.isAsIn(Trial.WITHOUT_MODE));
        });
    }

    private record Comparison(Image image, List<Row> replayed, int index, int slot, ModeTrials trials) {
        boolean isAsIn(Trial trial) {
            List<Row> tried = trials.of(image, trial);
            return tried.size() == replayed.size()
                    && tried.get(index).get(slot).equals(replayed.get(index).get(slot));
        }
    }
}
