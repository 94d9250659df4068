package dev.loadstone.service.simulation.trace;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.simulation.CodeLine;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.PackageResult;
import dev.loadstone.service.simulation.Sandbox;
import dev.loadstone.service.simulation.StepRow;
import dev.loadstone.service.simulation.StepRows;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A package that was run again, with the lines at which things happened to some of its records.
 *
 * @param alone whether it is a single row, from which all rows stem whatever their RECORD
 */
record TracedPackage(Sandbox sandbox, PackageInput input, PackageResult result, LineProbe lines, boolean alone) {

    static TracedPackage run(Sandbox sandbox, PackageInput input, List<Integer> records) throws SQLException {
        LineProbe lines = new LineProbe(records);
        return new TracedPackage(sandbox, input, sandbox.run(input, sandbox.policy(input, true), lines), lines, false);
    }

    /** The record as the only row of its package, where it is record 1. */
    TracedPackage runAlone(int record) throws SQLException {
        TracedPackage one = run(sandbox, input.only(List.of(record)), List.of(1));
        return new TracedPackage(sandbox, one.input, one.result, one.lines, true);
    }

    TransformationPlan plan() {
        return sandbox.load().plan();
    }

    LogicFacts facts() {
        return sandbox.load().program().routines().facts();
    }

    /** Whether each row has the RECORD of the source row that it stems from. */
    boolean keepsRecords() {
        return !facts().renumbersRecords() && result.steps().stream().noneMatch(TracedPackage::hasRowsWithoutRecord);
    }

    static boolean hasRowsWithoutRecord(StepRows step) {
        return step.rows().stream().anyMatch(row -> row.record() < 1);
    }

    /** Those that the step took out are among them. */
    List<StepRow> rowsOf(PackageStep step, int record) {
        StepRows rows = result.step(step).orElse(null);
        if (rows == null) {
            return List.of();
        }
        if (!alone) {
            return rows.marked().stream().filter(row -> row.record() == record).toList();
        }
        // A row whose successor lacks its RECORD only looks dropped.
        boolean replaced = rows.rows().stream().anyMatch(row -> row.record() != record);
        return rows.marked().stream()
                .filter(row -> !replaced || row.fate() != StepRow.Fate.DROPPED)
                .toList();
    }

    List<StepRow> leaving(PackageStep step, int record) {
        return rowsOf(step, record).stream().filter(row -> row.fate().goesOn()).toList();
    }

    /** By lookup, the row that it finds for the record; an empty one after a miss. */
    Map<Name, Map<String, String>> lookupRows(int record) {
        List<Row> asking = leaving(PackageStep.START, record).stream()
                .limit(1)
                .map(StepRow::row)
                .toList();
        Map<Name, Map<String, String>> rows = new LinkedHashMap<>();
        List<List<@Nullable Row>> found = asking.isEmpty() ? List.of() : sandbox.lookUp(input, asking);
        for (int index = 0; index < found.size(); index++) {
            LookupPlan lookup = plan().lookups().get(index);
            Row row = found.get(index).get(0);
            rows.put(
                    lookup.name(),
                    row == null
                            ? Map.of()
                            : RowType.of(sandbox.load().model().readableFields(lookup.store()))
                                    .format(row));
        }
        return rows;
    }

    /** The routine of a step; without one, no place. */
    Place routineOf(PackageStep step) {
        return switch (step) {
            case EXIT -> plan().exit().isBlank() ? Place.NONE : Place.EXIT;
            case START -> RoutineKind.START.where();
            case END -> RoutineKind.END.where();
            case RULES -> plan().definition().has(RoutineKind.EXPERT) ? RoutineKind.EXPERT.where() : Place.NONE;
            case EXTRACT, LOOKUPS, WRITE -> Place.NONE;
        };
    }

    /** The line that the watch has found or, if it has none, the routine as a whole. */
    CodeLine place(PackageStep step, int record, Function<RowWatch, Optional<CodeLine>> line) {
        return line.apply(lines.watch(routineOf(step), record)).orElse(new CodeLine(routineOf(step), 0));
    }
}
