package dev.loadstone.engine;

import dev.loadstone.abap.CompiledRoutines;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.engine.lookup.Lookup;
import dev.loadstone.engine.lookup.WorkerReads;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.engine.program.WorkerHost;
import dev.loadstone.engine.rules.Converter;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.TimeConversion;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tries each rule of a transformation alone on a few rows, so that one that fails hides no other's result. */
public final class RuleTrial {
    private final TransformationPlan plan;
    private final Routines routines;
    private final List<Lookup> lookups;
    private final RowType sourceType;
    private final RowType targetType;

    /** The value as text or, if the rule failed, the reason. */
    public record Outcome(String text, boolean failed) {}

    public RuleTrial(TransformationPlan plan, CompiledRoutines compiled, RunContext context, WorkerReads reads) {
        this.plan = plan;
        routines = compiled.newRoutines(new WorkerHost(context, reads));
        lookups = reads.lookups();
        sourceType = RowType.ofPackage(plan.sourceFields());
        targetType = RowType.ofPackage(plan.targetFields());
    }

    /**
     * By the place of each rule, one outcome for each row that the exit and the start routine leave.
     *
     * @throws RoutineFailure if one of those two fails
     */
    public Map<Place, List<Outcome>> run(List<Row> extracted) {
        routines.beginPackage(1);
        List<Row> rows = routines.start(routines.exit(extracted));
        lookups.forEach(lookup -> lookup.beginPackage(rows));
        routines.beginRules(rows);
        List<RulePlan> rules = plan.groups().stream()
                .flatMap(List::stream)
                .filter(rule -> !(rule.derivation() instanceof Rule.NoUpdate))
                .distinct()
                .toList();
        Map<Place, List<Outcome>> results = new LinkedHashMap<>();
        for (Row row : rows) {
            Row[] found = IntStream.range(0, lookups.size())
                    .mapToObj(index -> Objects.requireNonNullElse(
                            lookups.get(index).find(row),
                            RowType.of(plan.lookups().get(index).fields()).newRow()))
                    .toArray(Row[]::new);
            for (RulePlan rule : rules) {
                results.computeIfAbsent(rule.where(), where -> new ArrayList<>())
                        .add(outcome(rule, row, found));
            }
        }
        return results;
    }

    private Outcome outcome(RulePlan rule, Row source, Row[] found) {
        try {
            Object value = value(rule, source, found);
            return new Outcome(
                    value == null
                            ? "(row skipped)"
                            : Values.format(rule.target().type(), value),
                    false);
        } catch (InvalidValue | RoutineFailure failure) {
            return new Outcome(String.valueOf(failure.getMessage()), true);
        }
    }

    /** Null if the rule skips the row. */
    private @Nullable Object value(RulePlan rule, Row source, Row[] found) {
        FieldType type = rule.target().type();
        return switch (rule.derivation()) {
            case Rule.Direct direct -> converted(sourceType.fields(), source, direct.field(), direct.time(), type);
            case Rule.FromLookup from -> {
                int index =
                        plan.lookups().stream().map(LookupPlan::name).toList().indexOf(from.lookup());
                yield converted(plan.lookups().get(index).fields(), found[index], from.field(), from.time(), type);
            }
            case Rule.Constant constant -> Values.parseTyped(type, constant.text());
            case Rule.Coded ignored -> codedValue(rule, source, found);
            case Rule.Initial ignored -> type.initialValue();
            case Rule.NoUpdate ignored -> type.initialValue();
        };
    }

    private @Nullable Object codedValue(RulePlan rule, Row source, Row[] found) {
        Row target = targetType.newRow();
        return routines.rule(plan.codedRules().indexOf(rule)).apply(source, found, target)
                ? target.get(targetType.slotOf(rule.target().name()))
                : null;
    }

    private static Object converted(
            List<Field> fields, Row row, Name field, @Nullable TimeConversion time, FieldType to) {
        int slot = Field.indexOf(fields, field);
        return new Converter(fields.get(slot).type(), time, to).convert(row.get(slot));
    }
}
