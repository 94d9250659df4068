package dev.loadstone.abap.facts;

import dev.loadstone.abap.facts.symbolic.LoadRun;
import dev.loadstone.abap.facts.symbolic.Machine;
import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.abap.facts.symbolic.Origin;
import dev.loadstone.abap.facts.symbolic.WorkLimit;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Answers questions about a transformation's logic. */
public sealed interface DataFlow permits TracedFlow, UnknownFlow {
    /** The entries are the routines and coded rules, by their {@code where}. */
    static DataFlow of(TransformationPlan plan, Program program, Map<Place, Subprogram> entries) {
        Origin first = Origin.of(entries.keySet().stream().findFirst().orElse(Place.RULES));
        try {
            return WorkLimit.bounded(first, () -> traced(plan, program, entries));
        } catch (Machine.Lost lost) {
            return new UnknownFlow(plan, program, entries, lost.obstacle());
        } catch (RuntimeException unforeseen) {
            // The code itself is sound, so it must still load.
            System.getLogger(DataFlow.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            "Cannot analyze " + plan.definition().name(),
                            unforeseen);
            return new UnknownFlow(plan, program, entries, first.obstacle("cannot be analyzed"));
        }
    }

    private static DataFlow traced(TransformationPlan plan, Program program, Map<Place, Subprogram> entries) {
        LoadRun.Result result = new LoadRun(plan, program, entries, Set.of()).run();
        // Caches are the only link between packages if there is none once they start anew.
        boolean combinesPackages = result.combinesPackages()
                && (result.caches().isEmpty()
                        || new LoadRun(plan, program, entries, result.caches())
                                .run()
                                .combinesPackages());
        return new TracedFlow(plan, result, combinesPackages, unawareOfRecordMode(plan, program, entries));
    }

    /**
     * The routines that meet the record mode only as a part of whole rows, as ASSIGN COMPONENT does. They were not
     * written for before images, so a test of such a row is none of the mode.
     */
    private static Set<Place> unawareOfRecordMode(
            TransformationPlan plan, Program program, Map<Place, Subprogram> entries) {
        Set<Place> unaware = new HashSet<>(entries.keySet());
        unaware.removeAll(program.namingRecordMode());
        if (!entries.keySet().containsAll(program.namingRecordMode())) {
            unaware.removeIf(where -> mayUseSharedName(Objects.requireNonNull(entries.get(where))));
        }
        plan.codedRules().stream()
                .filter(rule -> rule.derivation() instanceof Rule.Formula)
                .forEach(rule -> unaware.remove(rule.where()));
        return unaware;
    }

    /** A global part or library can lend the name RECORDMODE by a procedure or a constant. */
    private static boolean mayUseSharedName(Subprogram entry) {
        return !IrTrees.all(entry.body(), Subprogram.class).isEmpty()
                || IrTrees.all(entry.body(), Value.Constant.class).stream()
                        .anyMatch(constant -> constant.value() instanceof String text
                                && text.toUpperCase(Locale.ROOT).contains(Field.RECORDMODE.id()));
    }

    CodeFacts code(Place where);

    Set<Name> sourceFieldsOf(Set<Name> targetFields);

    Set<Name> setByRecordMode();

    Optional<Obstacle> combinesRows();

    boolean combinesValues();

    boolean renumbersRecords();

    boolean combinesPackages();

    Optional<Obstacle> notLinear(Set<Name> negatedSourceFields, Set<Name> amounts, Set<Name> steady);
}
