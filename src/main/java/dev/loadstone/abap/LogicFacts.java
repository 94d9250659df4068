package dev.loadstone.abap;

import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.abap.facts.DataFlow;
import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the compiler knows of a transformation's logic. Where it cannot be sure, it errs on the safe side. */
public final class LogicFacts {
    private final List<RulePlan> codedRules;
    private final DataFlow flow;

    LogicFacts(TransformationPlan plan, DataFlow flow) {
        codedRules = plan.codedRules();
        this.flow = flow;
    }

    /** The index counts in {@link TransformationPlan#codedRules}. */
    public CodeFacts rule(int codedRuleIndex) {
        return flow.code(codedRules.get(codedRuleIndex).where());
    }

    /** For a place such as {@code end} or {@code rules.COST}. */
    public CodeFacts at(Place where) {
        return flow.code(where);
    }

    public CodeFacts start() {
        return flow.code(RoutineKind.START.where());
    }

    public CodeFacts end() {
        return flow.code(RoutineKind.END.where());
    }

    public CodeFacts expert() {
        return flow.code(RoutineKind.EXPERT.where());
    }

    public CodeFacts exit() {
        return flow.code(Place.EXIT);
    }

    /** The source fields on which the values of these target fields may depend. What only drops rows is left out. */
    public Set<Name> sourceFieldsOf(Set<Name> targetFields) {
        return flow.sourceFieldsOf(targetFields);
    }

    /** The target fields that code sets which tests the record mode, and those that are made from what it sets. */
    public Set<Name> setByRecordMode() {
        return flow.setByRecordMode();
    }

    /** Empty if what a source row gives depends on no other row, and RECORD is only copied from it or left 0. */
    public Optional<Obstacle> combinesRows() {
        return flow.combinesRows();
    }

    /** As {@link #combinesRows}, but whatever becomes of RECORD. */
    public boolean combinesValues() {
        return flow.combinesValues();
    }

    /** Whether a routine may give a row another RECORD than that of its source row, or 0. */
    public boolean renumbersRecords() {
        return flow.renumbersRecords();
    }

    /** Whether a package's result may depend on which packages its worker has had before. A cache does not count. */
    public boolean combinesPackages() {
        return flow.combinesPackages();
    }

    /**
     * Empty if negating those source numbers gives the same rows, with the amounts negated and the steady fields
     * unchanged. The exit is left out. Code that tests the record mode is trusted to negate the numbers that it sets.
     */
    public Optional<Obstacle> notLinear(Set<Name> negatedSourceFields, Set<Name> amounts, Set<Name> steady) {
        return flow.notLinear(negatedSourceFields, amounts, steady);
    }
}
