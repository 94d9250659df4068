package dev.loadstone.load.run;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CompiledRoutines;
import dev.loadstone.abap.LogicFacts;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.RoutineKind;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import java.util.HashSet;
import java.util.Set;

/** The fields that a load's exit and its start, end and expert routines may set. */
record RoutineWrites(Set<Name> sourceFields, Set<Name> targetFields, boolean isKnown) {
    private static final RoutineWrites UNKNOWN = new RoutineWrites(Set.of(), Set.of(), false);

    /** Routines of an earlier time may no longer compile. */
    static RoutineWrites of(Model model, TransformationDefinition transformation) {
        TransformationPlan plan =
                TransformationPlanner.plan(model, transformation).draft();
        if (plan == null || transformation.has(RoutineKind.EXPERT)) {
            return UNKNOWN;
        }
        if (plan.exit().isBlank() && !transformation.has(RoutineKind.START) && !transformation.has(RoutineKind.END)) {
            return new RoutineWrites(Set.of(), Set.of(), true);
        }
        CompiledRoutines routines = AbapCompiler.compile(plan, model, DtpDefinition.Buffering.OFF);
        if (!routines.problems().isEmpty()) {
            return UNKNOWN;
        }
        LogicFacts facts = routines.facts();
        Set<Name> ofSource = new HashSet<>(facts.exit().writes());
        ofSource.addAll(facts.start().writes());
        return new RoutineWrites(ofSource, facts.end().writes(), true);
    }
}
