package dev.loadstone.engine.images;

import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.data.row.Row;
import dev.loadstone.engine.errors.PackageErrors;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.engine.steps.StepObserver;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * The before images and deletions of a file, a table or a write-optimized store. What their rows were is not known, so
 * they go through the logic as they come, and that must be exact.
 */
public final class ForeignImages implements StepObserver {
    private final ImageLogic logic;
    private final ImageTerms terms;
    private final ImageRefusals refusals;
    private final TakenBackRows undoing;
    private final KeyDeletions deletions;
    private final StoreDefinition target;
    private final int modeSlot;
    private final PackageStep judgedAfter;
    private final BitSet before = new BitSet();
    private boolean checked;

    ForeignImages(ImageLogic logic, ImageTerms terms, ImageRefusals refusals, TakenBackRows undoing) {
        this.logic = logic;
        this.terms = terms;
        this.refusals = refusals;
        this.undoing = undoing;
        deletions = new KeyDeletions(logic, terms);
        target = logic.plan().target();
        modeSlot = logic.modeSlot();
        // The exit may set the mode, and a start routine that tests it may drop or turn such rows.
        judgedAfter = modeSlot >= 0 && logic.facts().start().testsRecordMode() ? PackageStep.START : PackageStep.EXIT;
    }

    void beginPackage() {
        before.clear();
        deletions.beginPackage();
    }

    /** Master data has no record mode, so it would store such a row's values as attributes. */
    public void dropUnwanted(List<Row> source) {
        if (modeSlot >= 0 && takesNoImages()) {
            source.removeIf(row -> isForeign(row)
                    && (Image.isBefore(modeOf(row)) || modeOf(row).equals("D")));
        }
    }

    private boolean takesNoImages() {
        return target.type() == StoreType.MASTER && !logic.addsUp() && logic.targetModeSlot() < 0;
    }

    private boolean isForeign(Row source) {
        return modeSlot >= 0 && !logic.sourceKeys().covers(source);
    }

    private String modeOf(Row source) {
        return source.text(modeSlot);
    }

    @Override
    public void observe(PackageStep step, List<Row> rows) {
        if (step != judgedAfter || modeSlot < 0) {
            return;
        }
        for (Row row : rows) {
            String mode = modeOf(row);
            if (!mode.isEmpty() && RecordNumbers.of(row) > 0 && isForeign(row)) {
                if (Image.isBefore(mode)) {
                    check(row);
                    before.set(RecordNumbers.of(row));
                }
                deletions.note(row, mode);
            }
        }
    }

    private void check(Row image) {
        boolean matters = logic.addsUp() || (modeOf(image).equals("R") && !takesNoImages());
        if (checked || !matters || terms.acceptsInexact()) {
            return;
        }
        Set<Name> negated = terms.negated().isEmpty() ? logic.linearity().presumablyNegated() : terms.negated();
        Obstacle obstacle = logic.linearity().notLinear(negated).orElse(null);
        if (obstacle != null) {
            throw refusals.notLinear(RecordNumbers.of(image), obstacle);
        }
        checked = true;
    }

    /** Fails the deletions that the target cannot carry out, and returns the rows that are meant for it. */
    public List<Row> settle(List<Row> results, PackageErrors errors) {
        deletions.settle(results, errors);
        if (target.type() == StoreType.MASTER && logic.targetModeSlot() < 0) {
            if (logic.addsUp()) {
                results.stream().filter(this::isOfBeforeImage).forEach(undoing::keepOnlySums);
            } else {
                results.removeIf(row -> isOfBeforeImage(row) || deletions.isOfDeletion(row));
            }
        }
        return results;
    }

    private boolean isOfBeforeImage(Row result) {
        return RecordNumbers.of(result) > 0 && before.get(RecordNumbers.of(result));
    }

    boolean hasBeforeImages() {
        return !before.isEmpty() || terms.unmarked();
    }
}
