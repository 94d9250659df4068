package dev.loadstone.abap.check;

import dev.loadstone.abap.syntax.Position;
import dev.loadstone.abap.tree.Step;
import dev.loadstone.abap.tree.Value;
import dev.loadstone.model.plan.TransformationPlan;
import java.util.List;

/** Checks BW formulas. */
record FormulaChecker(Context context, TransformationPlan plan, Value source) {
    /** The steps that set {@code result}. The row of a lookup is {@link RoutineChecker#lookupRow}. */
    List<Step> check(String formula, Value result) {
        context.report(Rejected.unsupported(Position.START, "A formula"));
        return List.of();
    }
}
