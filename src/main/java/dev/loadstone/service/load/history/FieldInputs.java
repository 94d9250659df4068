package dev.loadstone.service.load.history;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CompiledRoutines;
import dev.loadstone.abap.LogicFacts;
import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Name;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What has a say in one target field, besides its own rules.
 *
 * @param routines whether the exit or a start, end or expert routine may set it, or a source field that it is made of
 * @param lookups those that its rules read
 * @param clock whether it may depend on when the load runs
 */
record FieldInputs(boolean routines, Set<Name> lookups, boolean clock) {
    static FieldInputs of(Model model, TransformationDefinition transformation, Name field) {
        TransformationPlan plan =
                TransformationPlanner.plan(model, transformation).draft();
        CompiledRoutines code = plan == null ? null : AbapCompiler.compile(plan, model, DtpDefinition.Buffering.OFF);
        // Routines of an earlier time may no longer compile.
        if (plan == null || code == null || !code.problems().isEmpty()) {
            return new FieldInputs(true, Set.of(), false);
        }
        LogicFacts facts = code.facts();
        Set<Name> sourceFields = new HashSet<>();
        Set<Name> lookups = new HashSet<>();
        boolean clock = false;
        for (RulePlan rule : plan.groups().stream().flatMap(List::stream).toList()) {
            if (!rule.target().name().equals(field)) {
                continue;
            }
            CodeFacts read = factsOf(rule, facts);
            sourceFields.addAll(read.reads());
            lookups.addAll(read.lookups());
            clock |= read.readsClock();
        }
        plan.lookups().stream()
                .filter(lookup -> lookups.contains(lookup.name()))
                .flatMap(lookup -> fieldsRead(lookup.definition()))
                .forEach(sourceFields::add);
        List<CodeFacts> routines = Stream.of(
                        Stream.of(facts.exit(), facts.start())
                                .filter(each -> !Collections.disjoint(each.writes(), sourceFields)),
                        Stream.of(facts.end()).filter(end -> end.writes().contains(field)),
                        Stream.of(facts.expert()).filter(expert -> transformation.has(RoutineKind.EXPERT)))
                .flatMap(each -> each)
                .toList();
        return new FieldInputs(
                !routines.isEmpty(), lookups, clock || routines.stream().anyMatch(CodeFacts::readsClock));
    }

    private static CodeFacts factsOf(RulePlan rule, LogicFacts facts) {
        return switch (rule.derivation()) {
            case Rule.Direct direct -> new CodeFacts(Set.of(direct.field()), Set.of(), Set.of(), false, false, false);
            case Rule.FromLookup read -> new CodeFacts(Set.of(), Set.of(read.lookup()), Set.of(), false, false, false);
            case Rule.Formula ignored -> facts.at(rule.where());
            case Rule.Routine ignored -> facts.at(rule.where());
            case Rule.Constant ignored -> CodeFacts.NONE;
            case Rule.Initial ignored -> CodeFacts.NONE;
            case Rule.NoUpdate ignored -> CodeFacts.NONE;
        };
    }

    private static Stream<Name> fieldsRead(LookupDefinition lookup) {
        LookupDefinition.Latest latest = lookup.latest();
        return Stream.of(
                        lookup.match().values().stream(),
                        Stream.ofNullable(lookup.keyDate()),
                        Stream.ofNullable(latest == null ? null : latest.sourceField()))
                .flatMap(each -> each);
    }
}
