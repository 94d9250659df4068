package dev.loadstone.abap.check;
import dev.loadstone.abap.tree.Step;

import java.util.List;
import dev.loadstone.abap.syntax.Position;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.abap.tree.Value;

/** Checks BW formulas. */
record FormulaChecker(Context context, TransformationPlan plan, Value source) {
    /** The steps that set {@code result}. The row of a lookup is {@link RoutineChecker#lookupRow}. */
    List<Step> check(String formula, Value result) {
        throw Rejected.unsupported(Position.START, "A formula");
    }
}
