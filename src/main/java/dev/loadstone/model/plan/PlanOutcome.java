package dev.loadstone.model.plan;

import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of checking a transformation.
 *
 * @param draft the plan without its faulty parts, so that the routines can be checked in the same pass; null if the
 *     source or target is unknown
 */
public record PlanOutcome(@Nullable TransformationPlan draft, List<Problem> problems) {

    /** The plan, if it can be run. */
    public TransformationPlan orRefuse() {
        if (draft == null || !problems.isEmpty()) {
            throw new Refusal(problems);
        }
        return draft;
    }
}
