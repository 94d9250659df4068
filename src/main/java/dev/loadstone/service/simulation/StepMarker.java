package dev.loadstone.service.simulation;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.engine.errors.ErrorRow;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.service.simulation.StepRow.Fate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares the rows after a step with those before it. */
final class StepMarker {
    private final TransformationPlan plan;
    private final Map<Integer, ErrorRow> errors;
    private final Predicate<Row> wanted;
    private final Map<Row, Integer> mergedInto;
    private final BitSet takingBack;
    private final BitSet aside;

    StepMarker(
            TransformationPlan plan,
            List<ErrorRow> errors,
            Predicate<Row> wanted,
            Map<Row, Integer> mergedInto,
            BitSet takingBack,
            BitSet aside) {
        this.aside = aside;
        this.takingBack = takingBack;
        this.mergedInto = mergedInto;
        this.plan = plan;
        this.wanted = wanted;
        this.errors = errors.stream()
                .collect(Collectors.toMap(error -> error.message().record(), error -> error));
    }

    StepRows mark(@Nullable StepImage before, StepImage after) {
        RowType type = RowType.ofPackage(after.fields());
        RowKey values = new RowKey(IntStream.range(0, after.fields().size()).toArray());
        boolean comparable = before != null && after.step() != PackageStep.RULES;
        List<StepRow> present = new ArrayList<>();
        for (Row row : after.rows()) {
            int origin = after.origins()[present.size()];
            Row earlier = before == null || origin < 0 ? null : before.rows().get(origin);
            boolean changed = earlier != null && !values.equal(row, values, earlier);
            Fate fate = changed ? Fate.CHANGED : comparable && earlier == null ? Fate.ADDED : Fate.PASSED;
            present.add(new StepRow(StepImage.recordOf(row), fate, type, row, changed ? earlier : null, null));
        }
        return new StepRows(
                after.step(), after.fields(), before == null ? present : interleave(present, gone(before, after)));
    }

    private List<StepRow> gone(StepImage before, StepImage after) {
        Set<Integer> records = after.rows().stream().map(StepImage::recordOf).collect(Collectors.toSet());
        BitSet claimed = new BitSet();
        Arrays.stream(after.origins()).filter(origin -> origin >= 0).forEach(claimed::set);
        RowType type = RowType.ofPackage(before.fields());
        List<StepRow> gone = new ArrayList<>();
        for (int index = 0; index < before.rows().size(); index++) {
            Row row = before.rows().get(index);
            int record = StepImage.recordOf(row);
            if (after.step() == PackageStep.RULES ? !records.contains(record) : !claimed.get(index)) {
                ErrorRow error = errors.get(record);
                Integer into = mergedInto.get(before.live().get(index));
                if (error == null && into != null) {
                    String text =
                            "Merged with record %,d, which has the same key, before the end routine.".formatted(into);
                    gone.add(new StepRow(record, Fate.MERGED, type, row, null, LoadMessage.plain("I", text)));
                    continue;
                }
                gone.add(new StepRow(
                        record,
                        fateOf(after.step(), row, error),
                        type,
                        row,
                        null,
                        error == null ? null : error.message()));
            }
        }
        return gone;
    }

    private Fate fateOf(PackageStep step, Row row, @Nullable ErrorRow error) {
        if (error != null) {
            return error.held() ? Fate.HELD : Fate.ERROR;
        }
        // An image that goes through the logic can be dropped there like any row.
        if ((step == PackageStep.WRITE ? takingBack : aside).get(StepImage.recordOf(row))) {
            return Fate.TAKES_BACK;
        }
        return step == PackageStep.WRITE && plan.target().type() == StoreType.CUBE && wanted.test(row)
                ? Fate.MERGED
                : Fate.DROPPED;
    }

    /** Puts each row that has gone before the first one with a higher record. */
    private static List<StepRow> interleave(List<StepRow> present, List<StepRow> gone) {
        Deque<StepRow> waiting = gone.stream()
                .sorted(Comparator.comparingInt(StepRow::record))
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<StepRow> all = new ArrayList<>();
        for (StepRow row : present) {
            while (!waiting.isEmpty() && waiting.getFirst().record() < row.record()) {
                all.add(waiting.removeFirst());
            }
            all.add(row);
        }
        all.addAll(waiting);
        return all;
    }

    /** Names the failure beside its row, in a step that was completed. The row did leave that step. */
    static StepRows blame(StepRows last, LoadMessage failure) {
        return new StepRows(
                last.step(),
                last.fields(),
                last.marked().stream()
                        .map(row -> row.record() > 0 && row.record() == failure.record()
                                ? new StepRow(row.record(), row.fate(), row.type(), row.row(), row.before(), failure)
                                : row)
                        .toList());
    }
}
