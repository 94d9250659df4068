package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.store.write.RowChange;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.engine.figures.StepMillis;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.request.TargetChanges;
import dev.loadstone.service.simulation.PackageResult;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.StepRow;
import dev.loadstone.service.simulation.StepRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A simulation as the API shows it. Each list of rows holds at most the limit. */
record SimulationReply(
        String dtp,
        @JsonProperty("package") int packageNumber,
        String status,
        RowCounts rows,
        List<SimulatedStep> steps,
        TargetChanges changes,
        Map<String, TargetChanges> partitions,
        List<ChangeReply> target,
        StepMillis millis,
        List<RequestReply.LookupReply> lookups,
        List<RequestReply.MessageReply> messages) {

    static SimulationReply of(Simulation simulation, int limit) {
        Figures figures = simulation.result().figures();
        RowType type = simulation.target().rowType();
        return new SimulationReply(
                simulation.load().dtp().name().id(),
                simulation.input().number(),
                simulation.green() ? "green" : "red",
                figures.rows(),
                steps(simulation.result(), limit),
                simulation.target().totals(),
                simulation.target().byPartition(),
                simulation.target().changes().stream()
                        .limit(limit)
                        .map(change -> ChangeReply.of(change, type))
                        .toList(),
                figures.millis(),
                RequestReply.LookupReply.of(figures.lookups()),
                simulation.messages().stream()
                        .map(RequestReply.MessageReply::of)
                        .toList());
    }

    /** The exit is part of extracting. A step with nothing to do passes its rows on; one that was not reached is left out. */
    private static List<SimulatedStep> steps(PackageResult result, int limit) {
        List<SimulatedStep> steps = new ArrayList<>();
        StepRows last = result.step(PackageStep.EXIT)
                .or(() -> result.step(PackageStep.EXTRACT))
                .orElse(null);
        if (last == null) {
            return steps;
        }
        steps.add(SimulatedStep.of(PackageStep.EXTRACT, last.rows(), last.marked(), limit));
        for (PackageStep step : List.of(PackageStep.START, PackageStep.RULES, PackageStep.END)) {
            StepRows own = result.step(step).orElse(null);
            if (own != null) {
                last = own;
            }
            if (own != null || result.failure() == null) {
                steps.add(SimulatedStep.of(step, last.rows(), own == null ? List.of() : own.marked(), limit));
            }
        }
        return steps;
    }

    /** @param marks the rows that the step changed, added or took out */
    record SimulatedStep(
            String name, int count, List<Map<String, String>> rows, List<Integer> records, List<MarkReply> marks) {
        static SimulatedStep of(PackageStep step, List<StepRow> rows, List<StepRow> marked, int limit) {
            return new SimulatedStep(
                    Words.of(step),
                    rows.size(),
                    rows.stream().limit(limit).map(StepRow::texts).toList(),
                    rows.stream().limit(limit).map(StepRow::record).toList(),
                    marked.stream()
                            .filter(row -> row.fate() != StepRow.Fate.PASSED)
                            .limit(limit)
                            .map(row -> new MarkReply(row.record(), Words.of(row.fate()), row.changedFrom()))
                            .toList());
        }
    }

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record MarkReply(int record, String mark, Map<String, String> before) {}

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record ChangeReply(String change, String partition, Map<String, String> row, Map<String, String> before) {
        static ChangeReply of(RowChange change, RowType type) {
            Row before = change.before();
            return new ChangeReply(
                    Words.of(change.kind()),
                    change.partition(),
                    type.format(change.row()),
                    before == null ? Map.of() : type.format(before));
        }
    }
}
