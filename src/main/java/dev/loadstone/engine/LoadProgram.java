package dev.loadstone.engine;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CompiledRoutines;
import dev.loadstone.abap.runtime.RoutineHost;
import dev.loadstone.abap.runtime.Routines;
import dev.loadstone.engine.rules.CompiledRules;
import dev.loadstone.model.DtpDefinition.Buffering;
import dev.loadstone.model.Model;
import dev.loadstone.model.Refusal;
import dev.loadstone.model.StoreType;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import org.jspecify.annotations.Nullable;

/** A transformation, checked and compiled. It holds no state of a run, so loads and workers share it. */
public final class LoadProgram {
    private final TransformationPlan plan;
    private final CompiledRoutines routines;
    private final CompiledRules rules;
    private final @Nullable ChangeLogImages images;

    /** @throws Refusal with the transformation's problems */
    public LoadProgram(Model model, TransformationDefinition transformation, Buffering buffering) {
        plan = TransformationPlanner.plan(model, transformation).orRefuse();
        routines = AbapCompiler.compile(plan, model, buffering);
        if (!routines.problems().isEmpty()) {
            throw new Refusal(routines.problems());
        }
        rules = new CompiledRules(plan);
        images = model.findStore(transformation.source())
                .filter(store -> store.type() == StoreType.STANDARD)
                .map(store -> new ChangeLogImages(store, plan))
                .orElse(null);
    }

    public TransformationPlan plan() {
        return plan;
    }

    public CompiledRoutines routines() {
        return routines;
    }

    CompiledRules rules() {
        return rules;
    }

    /** Null unless the source is a standard store. */
    @Nullable
    ChangeLogImages images() {
        return images;
    }

    Routines newRoutines(RoutineHost host) {
        return routines.newRoutines(host);
    }
}
