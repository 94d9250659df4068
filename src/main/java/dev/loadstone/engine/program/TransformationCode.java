package dev.loadstone.engine.program;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the routines and formulas of a transformation do, taken together. */
public record TransformationCode(TransformationPlan plan, LogicFacts facts) {
    public boolean readsClock() {
        return all().anyMatch(CodeFacts::readsClock);
    }

    public boolean testsRecordMode() {
        return all().anyMatch(CodeFacts::testsRecordMode);
    }

    public boolean skipsByRecordMode() {
        return all().anyMatch(code -> code.testsRecordMode() && code.skipsRows());
    }

    boolean decidesRecordMode() {
        return all().anyMatch(code -> code.testsRecordMode() && code.writes().contains(Field.RECORDMODE));
    }

    boolean skipsRows() {
        return all().anyMatch(CodeFacts::skipsRows)
                || plan.lookups().stream()
                        .anyMatch(lookup -> lookup.definition().onMiss() == LookupDefinition.OnMiss.SKIP);
    }

    public boolean hasPackageRoutines() {
        return Stream.of(RoutineKind.START, RoutineKind.END, RoutineKind.EXPERT).anyMatch(plan.definition()::has);
    }

    private Stream<CodeFacts> all() {
        return Stream.concat(Stream.of(facts.start()), ofResults());
    }

    Stream<CodeFacts> ofResults() {
        return Stream.concat(
                Stream.of(facts.end(), facts.expert()),
                IntStream.range(0, plan.codedRules().size()).mapToObj(facts::rule));
    }
}
