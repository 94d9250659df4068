package dev.loadstone.model.check;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.PlanOutcome;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules for a transformation: the names that it gives, and what its planner finds. */
final class TransformationRules {
    private TransformationRules() {}

    static void check(Model model, TransformationDefinition transformation, ProblemReport report) {
        transformation.lookups().keySet().forEach(name -> report.checkName(Place.LOOKUPS.child(name), name));
        transformation.groups().keySet().forEach(name -> report.checkName(Place.GROUPS.child(name), name));
        Set<Place> missing = new HashSet<>();
        if (transformation.source().toString().isEmpty()) {
            missing.add(Place.SOURCE);
        }
        if (transformation.target().toString().isEmpty()) {
            missing.add(Place.TARGET);
        }
        PlanOutcome planning = TransformationPlanner.plan(model, transformation);
        for (Problem problem : planning.problems()) {
            if (missing.contains(problem.where())) {
                report.add(ProblemCode.MISSING, problem.where(), "The " + problem.where() + " is missing.");
            } else {
                report.addAll(List.of(problem));
            }
        }
        TransformationPlan plan = planning.draft();
        if (plan != null) {
            plan.lookups().forEach(lookup -> new LookupRules(model, lookup, report).check());
        }
    }
}
