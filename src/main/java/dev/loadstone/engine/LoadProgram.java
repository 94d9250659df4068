package dev.loadstone.engine;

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
import dev.loadstone.row.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A transformation, checked and compiled. It holds no state of a run, so loads and workers share it. */
public final class LoadProgram {
    private final TransformationPlan plan;
    private final CompiledRules rules;
    private final @Nullable ChangeLogImages images;

    /** @throws Refusal with the transformation's problems */
    public LoadProgram(Model model, TransformationDefinition transformation, Buffering buffering) {
        plan = TransformationPlanner.plan(model, transformation).orRefuse();
        if (!transformation.routines().isEmpty()
                || !plan.codedRules().isEmpty()
                || !plan.exit().isBlank()) {
            throw new Refusal("Routines and formulas cannot be run yet.");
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

    CompiledRules rules() {
        return rules;
    }

    /** Null unless the source is a standard store. */
    @Nullable
    ChangeLogImages images() {
        return images;
    }

    Routines newRoutines(RoutineHost host) {
        return new Routines() {
            @Override
            public void beginPackage(int number) {}

            @Override
            public List<Row> exit(List<Row> rows) {
                return rows;
            }

            @Override
            public List<Row> start(List<Row> rows) {
                return rows;
            }

            @Override
            public void beginRules(List<Row> rows) {}

            @Override
            public CodedRule rule(int index) {
                throw new IndexOutOfBoundsException(index);
            }

            @Override
            public List<Row> end(List<Row> rows) {
                return rows;
            }

            @Override
            public List<Row> expert(List<Row> rows) {
                return rows;
            }
        };
    }
}
