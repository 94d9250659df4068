package dev.loadstone.engine.steps;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.data.row.Row;
import dev.loadstone.engine.errors.PackageErrors;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.TransformationPlan;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Makes sure that the rows bound for the error stack can be loaded apart from the rest. A routine may have merged other
 * source rows into them, or mixed up their RECORDs. That shows when it runs on both parts separately.
 */
final class RoutineMerges {
    private static final int MOST_ROUNDS = 50;

    /** Whether the exit or the start routine may change which rows there are; likewise the end routine. */
    private final boolean prepares;

    private final boolean ends;
    private final boolean expert;
    private final DryRun dryRun;

    RoutineMerges(LoadProgram program, DryRun dryRun) {
        this.dryRun = dryRun;
        TransformationPlan plan = program.plan();
        LogicFacts facts = program.routines().facts();
        boolean combines = facts.combinesRows().isPresent();
        prepares = (!plan.exit().isBlank() || plan.definition().has(RoutineKind.START))
                && (combines || facts.exit().skipsRows() || facts.start().skipsRows());
        ends = plan.definition().has(RoutineKind.END)
                && (combines || facts.end().skipsRows());
        expert = plan.definition().has(RoutineKind.EXPERT);
    }

    /** Holds back the source rows that routines up to this step have merged into rows in error. */
    void hold(PackageStep step, PackageErrors errors) {
        if (!errors.hasNewRecords()) {
            return;
        }
        if (expert ? step != PackageStep.EXIT : ends && step == PackageStep.END) {
            hold(errors, errors.recordsOnTheirWay(), dryRun::results);
        }
        if (prepares) {
            hold(errors, errors.recordsGivenToRoutines(), dryRun::prepared);
        }
    }

    private static void hold(PackageErrors errors, BitSet given, Function<List<Row>, Optional<List<Row>>> logic) {
        if (!given.intersects(errors.records())) {
            return;
        }
        Function<BitSet, Optional<Map<Integer, Long>>> counts = records -> logic.apply(errors.sourceRows(records))
                .map(rows -> rows.stream().collect(Collectors.groupingBy(RecordNumbers::of, Collectors.counting())));
        Map<Integer, Long> together = counts.apply(given).orElse(null);
        for (int round = 0; together != null; round++) {
            BitSet stacked = errors.records();
            stacked.and(given);
            BitSet sound = (BitSet) given.clone();
            sound.andNot(stacked);
            Map<Integer, Long> ofSound = counts.apply(sound).orElse(null);
            if (ofSound == null) {
                return;
            }
            List<Integer> reappeared = ofSound.keySet().stream()
                    .filter(record -> record > 0 && sound.get(record) && !together.containsKey(record))
                    .toList();
            if (reappeared.isEmpty() || round == MOST_ROUNDS) {
                if (!counts.apply(stacked)
                        .map(ofStacked ->
                                ofStacked.keySet().stream().allMatch(record -> record > 0 && stacked.get(record))
                                        && sum(ofSound, ofStacked).equals(together))
                        .orElse(reappeared.isEmpty())) {
                    throw errors.inseparable();
                }
                return;
            }
            reappeared.forEach(errors::holdAsMerged);
        }
    }

    private static Map<Integer, Long> sum(Map<Integer, Long> left, Map<Integer, Long> right) {
        Map<Integer, Long> sum = new HashMap<>(left);
        right.forEach((record, count) -> sum.merge(record, count, Long::sum));
        return sum;
    }
}
