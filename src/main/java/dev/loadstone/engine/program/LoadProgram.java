package dev.loadstone.engine.program;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CompiledRoutines;
import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.abap.formula.FormulaInputs;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.engine.rules.CompiledRules;
import dev.loadstone.engine.rules.RuleUse;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Storage;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A transformation, checked and compiled. It holds no state of a run, so loads and workers share it. */
public final class LoadProgram {
    private final TransformationPlan plan;
    private final CompiledRoutines routines;
    private final CompiledRules rules;
    private final TargetKeyLogic keyLogic;
    private final CodeFacts end;

    private @Nullable CompiledRules keyRules;
    private final ImageLogic images;

    /** @throws Refusal with the transformation's problems */
    public LoadProgram(Model model, TransformationDefinition transformation, Buffering buffering) {
        plan = FormulaInputs.narrowed(
                TransformationPlanner.plan(model, transformation).orRefuse());
        routines = AbapCompiler.compile(plan, model, buffering);
        if (!routines.problems().isEmpty()) {
            throw new Refusal(routines.problems());
        }
        rules = new CompiledRules(plan, rule -> RuleUse.REQUIRED);
        keyLogic = new TargetKeyLogic(plan, routines.facts());
        end = routines.facts().end();
        images = new ImageLogic(model, plan, routines.facts());
    }

    public TransformationPlan plan() {
        return plan;
    }

    public CompiledRoutines routines() {
        return routines;
    }

    public CompiledRules rules() {
        return rules;
    }

    /** Only the rules that make a row's key and record mode. Most loads never need them. */
    public synchronized CompiledRules keyRules() {
        if (keyRules == null) {
            keyRules = new CompiledRules(plan, keyLogic::useOf);
        }
        return keyRules;
    }

    public TargetKeyLogic keyLogic() {
        return keyLogic;
    }

    /** Whether a source row can take back an earlier one. It must then pass the end routine alone, as that one did. */
    public boolean deliversBeforeImages() {
        boolean addsUp = !plan.target().type().overwrites() || plan.updates().contains(FieldUpdate.SUM);
        return !images.changeLogs().isEmpty() || (addsUp && Field.indexOf(plan.sourceFields(), Field.RECORDMODE) >= 0);
    }

    /** Whether rows of equal keys become one before the end routine. */
    public boolean mergesBeforeEnd() {
        // Floats round at each addition, so their sums would show where the packages were cut.
        return mayMergeBeforeEnd()
                && (endRoutineUsesSums()
                        || aggregatedFields().noneMatch(field -> field.type().storage() == Storage.FLOAT64));
    }

    /** Whether the end routine reads or sets a merged number, so that all rows of a key must share a package. */
    public boolean endRoutineUsesSums() {
        return mayMergeBeforeEnd()
                && aggregatedFields()
                        .map(Field::name)
                        .anyMatch(field ->
                                end.reads().contains(field) || end.writes().contains(field));
    }

    /**
     * Whether a standard store's result can show that the rows of a key lay in several packages, although the end
     * routine uses no sum. What it drops or leaves unset of the last row is then filled by the one before.
     */
    public boolean splitKeysCanShow() {
        return plan.target().type() == StoreType.STANDARD
                && mergesBeforeEnd()
                && !endRoutineUsesSums()
                && (end.skipsRows()
                        || keyLogic.isChangedAfterRules()
                        || plan.groups().stream()
                                .flatMap(List::stream)
                                .filter(rule -> rule.derivation() instanceof Rule.NoUpdate)
                                .map(rule -> rule.target().name())
                                .anyMatch(field -> end.writes().contains(field)
                                        || (plan.groups().size() > 1
                                                && end.reads().contains(field))));
    }

    private boolean mayMergeBeforeEnd() {
        return plan.definition().has(RoutineKind.END)
                && !plan.groups().isEmpty()
                && !deliversBeforeImages()
                && switch (plan.target().type()) {
                    case CUBE -> true;
                    case STANDARD -> !keyLogic.isCompletedByEnd();
                    case WRITE_OPTIMIZED, MASTER, UNION -> false;
                };
    }

    /** The fields whose rules give a sum, a minimum or a maximum. */
    private Stream<Field> aggregatedFields() {
        return IntStream.range(0, plan.updates().size())
                .filter(slot -> plan.updates().get(slot).aggregates())
                .mapToObj(plan.targetFields()::get);
    }

    public ImageLogic images() {
        return images;
    }

    Routines newRoutines(RoutineHost host) {
        return routines.newRoutines(host);
    }
}
