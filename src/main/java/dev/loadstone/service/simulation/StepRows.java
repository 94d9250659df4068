package dev.loadstone.service.simulation;

import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import java.util.List;

/**
 * A package after one step.
 *
 * @param marked the rows in their order, and among them those that the step took out
 */
public record StepRows(PackageStep step, List<Field> fields, List<StepRow> marked) {
    /** False for a routine that the transformation lacks, and for the engine's own steps. */
    public static boolean doesWork(TransformationPlan plan, PackageStep step) {
        return switch (step) {
            case EXTRACT, RULES -> true;
            case EXIT -> !plan.exit().isBlank();
            case START -> plan.definition().has(RoutineKind.START);
            case END -> plan.definition().has(RoutineKind.END);
            case LOOKUPS, WRITE -> false;
        };
    }

    /** What the next step gets. */
    public List<StepRow> rows() {
        return marked.stream().filter(row -> row.fate().goesOn()).toList();
    }

    public long count(StepRow.Fate fate) {
        return marked.stream().filter(row -> row.fate() == fate).count();
    }
}
