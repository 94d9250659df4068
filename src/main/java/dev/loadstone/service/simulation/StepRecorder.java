package dev.loadstone.service.simulation;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.store.contribution.ContributionReader.Share;
import dev.loadstone.data.store.table.RowCheck;
import dev.loadstone.engine.errors.ErrorRow;
import dev.loadstone.engine.errors.PackageOutput;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.engine.steps.Sink;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Name;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sink that judges rows as the target would, and keeps a copy of them after each step. */
final class StepRecorder implements Sink {
    private final TransformationPlan plan;
    private final @Nullable Name partition;
    private final RowCheck check;
    private final ImageTerms terms;
    private final Shares shares;
    private final BitSet takingBack = new BitSet();
    private final BitSet aside = new BitSet();
    private final List<StepImage> images = new ArrayList<>();
    private final IdentityHashMap<Row, Integer> mergedInto = new IdentityHashMap<>();
    private @Nullable PackageOutput output;

    @FunctionalInterface
    interface Shares {
        Map<String, Share> of(Collection<String> sources) throws SQLException;
    }

    StepRecorder(TransformationPlan plan, PackageInput input, Shares shares) {
        this.shares = shares;
        terms = input.circumstances().terms();
        this.plan = plan;
        partition = input.circumstances().partition();
        check = new RowCheck(plan.target());
    }

    @Override
    public @Nullable String fault(Row row) {
        return check.problem(row);
    }

    @Override
    public boolean wants(Row row) {
        return partition == null || partition.equals(check.partitionOf(row));
    }

    @Override
    public void observe(PackageStep step, List<Row> rows) {
        boolean ofSource = step == PackageStep.EXTRACT || step == PackageStep.EXIT || step == PackageStep.START;
        boolean runsNoCode = step == PackageStep.EXIT
                || (step == PackageStep.START && !plan.definition().has(RoutineKind.START));
        images.add(StepImage.of(
                step,
                ofSource ? plan.sourceFields() : plan.targetFields(),
                runsNoCode ? withImagesAside(rows) : rows,
                images.isEmpty() || step == PackageStep.RULES ? null : images.get(images.size() - 1)));
    }

    /** Before images that skip the logic are shown until its first step. Their source is a store, which has no exit. */
    private List<Row> withImagesAside(List<Row> rows) {
        return aside.isEmpty()
                ? rows
                : Stream.concat(
                                rows.stream(),
                                images.get(0).live().stream().filter(row -> aside.get(StepImage.recordOf(row))))
                        .sorted(Comparator.comparingInt(StepImage::recordOf))
                        .toList();
    }

    @Override
    public ImageTerms terms() {
        return terms;
    }

    @Override
    public Map<String, Share> sharesOf(Collection<String> sources) throws SQLException {
        return shares.of(sources);
    }

    @Override
    public void observeTakingBack(int record, boolean skipsLogic) {
        takingBack.set(record);
        aside.set(record, skipsLogic);
    }

    @Override
    public void observeMerged(Row absorbed, Row kept) {
        mergedInto.put(absorbed, StepImage.recordOf(kept));
    }

    @Override
    public void write(PackageOutput written) {
        if (images.isEmpty()) {
            // The engine runs no step on an empty package.
            observe(PackageStep.EXTRACT, List.of());
        }
        observe(PackageStep.WRITE, written.rows());
        output = written;
    }

    @Nullable
    PackageOutput output() {
        return output;
    }

    List<StepRows> steps(@Nullable LoadMessage failure, List<ErrorRow> errorsBeforeFailure) {
        StepMarker marker = new StepMarker(
                plan,
                output == null ? errorsBeforeFailure : output.errors(),
                this::wants,
                mergedInto,
                takingBack,
                aside);
        List<StepRows> steps = new ArrayList<>();
        StepImage previous = null;
        for (StepImage image : images) {
            steps.add(marker.mark(previous, image));
            previous = image;
        }
        // A step without code only repeats the one before, and may not be shown.
        for (int index = steps.size() - 1; failure != null && index >= 0; index--) {
            steps.set(index, StepMarker.blame(steps.get(index), failure));
            if (StepRows.doesWork(plan, steps.get(index).step())) {
                break;
            }
        }
        return steps;
    }
}
