package dev.loadstone.engine.steps;

import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.engine.errors.PackageErrors;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.lookup.Lookup;
import dev.loadstone.engine.merge.UnsetFields;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.engine.rules.RuleSet;
import dev.loadstone.engine.rules.RuleUse;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.InvalidValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the lookups for a package and runs the rules on each of its rows. For one worker. */
final class RuleStep {
    private final LoadProgram program;
    private final TransformationPlan plan;
    private final IntFunction<Routines.CodedRule> coded;
    private final RuleSet rules;
    private final List<Lookup> lookups;
    private final UnsetFields unset;
    private final DeletionRows deletions;
    private final RowType sourceType;
    private final RowType targetType;
    private final @Nullable AlphaFields sourceAlpha;
    private final Row[] missRows;
    private final Row[] lookupRows;
    private final List<RuleUse> lookupsForKey;
    private final int groups;
    private @Nullable RuleSet keyRules;

    private record Fault(Place where, int line, String text) {}

    RuleStep(LoadProgram program, IntFunction<Routines.CodedRule> coded, List<Lookup> lookups, UnsetFields unset) {
        this.program = program;
        this.coded = coded;
        this.lookups = lookups;
        this.unset = unset;
        plan = program.plan();
        rules = program.rules().newRuleSet(coded);
        deletions = new DeletionRows(plan, program.routines().facts().end());
        sourceType = RowType.ofPackage(plan.sourceFields());
        targetType = RowType.ofPackage(plan.targetFields());
        boolean prepared = !plan.exit().isBlank() || plan.definition().has(RoutineKind.START);
        sourceAlpha = prepared && !lookups.isEmpty() ? new AlphaFields(plan.sourceFields()) : null;
        missRows = plan.lookups().stream()
                .map(lookup -> RowType.of(lookup.fields()).newRow())
                .toArray(Row[]::new);
        lookupRows = new Row[missRows.length];
        lookupsForKey = plan.lookups().stream().map(program.keyLogic()::useOf).toList();
        groups = plan.groups().size();
    }

    /** Per lookup, the row found for each source row. One lookup at a time keeps its table in the processor's cache. */
    @Nullable
    Row[][] readLookups(List<Row> source) {
        return readLookups(source, deletions::isCertain);
    }

    private @Nullable Row[][] readLookups(List<Row> source, Predicate<Row> needsOnlyKey) {
        @Nullable Row[][] found = new Row[lookups.size()][source.size()];
        List<Row> all = sourceAlpha == null ? source : sourceAlpha.padded(source);
        List<Row> whole = found.length > 0 && all.stream().anyMatch(needsOnlyKey)
                ? all.stream().filter(needsOnlyKey.negate()).toList()
                : all;
        for (int index = 0; index < found.length; index++) {
            Lookup lookup = lookups.get(index);
            if (lookupsForKey.get(index) != RuleUse.UNUSED || whole.size() == all.size()) {
                lookup.beginPackage(all);
                lookup.findAll(all, found[index]);
            } else {
                lookup.beginPackage(whole);
                for (int row = 0; row < all.size(); row++) {
                    found[index][row] = needsOnlyKey.test(all.get(row)) ? null : lookup.find(all.get(row));
                }
            }
        }
        return found;
    }

    List<Row> apply(List<Row> source, @Nullable Row[][] found, PackageErrors errors, StepBalance balance) {
        int errorsBefore = errors.count();
        int skipped = 0;
        List<Row> result = new ArrayList<>(source.size());
        for (int index = 0; index < source.size(); index++) {
            Row row = source.get(index);
            int made = result.size();
            Fault fault = apply(row, found, index, result);
            if (fault != null) {
                errors.fail(RecordNumbers.of(row), fault.where(), fault.line(), fault.text());
            } else if (result.size() == made) {
                skipped++;
            }
        }
        balance.remove(PackageStep.RULES, skipped);
        balance.step(PackageStep.RULES, source.size() - skipped, result.size(), errors.count() - errorsBefore);
        return result;
    }

    /** Target rows in which only the key is filled. A source row whose key cannot be made gives none. */
    List<Row> keysOf(List<Row> source, Consumer<List<Row>> beforeRules) {
        @Nullable Row[][] found = readLookups(source, row -> true);
        beforeRules.accept(source);
        List<Row> keys = new ArrayList<>(source.size());
        for (int index = 0; index < source.size(); index++) {
            applyGroups(true, source.get(index), found, index, keys);
        }
        return keys;
    }

    private @Nullable Fault apply(Row row, @Nullable Row[][] found, int index, List<Row> result) {
        if (deletions.isCertain(row)) {
            return applyGroups(true, row, found, index, result);
        }
        int made = result.size();
        if (deletions.isLikely(row) && replaceByDeletions(row, found, index, result, made)) {
            return null;
        }
        Fault fault = applyGroups(false, row, found, index, result);
        boolean isDeleted = result.size() - made < groups
                && deletions.isPossible(row)
                && replaceByDeletions(row, found, index, result, made);
        return isDeleted ? null : fault;
    }

    /** If the rules of the key give deletions, those take the place of the results from {@code made} on. */
    private boolean replaceByDeletions(Row row, @Nullable Row[][] found, int index, List<Row> result, int made) {
        List<Row> keys = new ArrayList<>();
        applyGroups(true, row, found, index, keys);
        if (keys.size() <= result.size() - made || !deletions.areAll(keys)) {
            return false;
        }
        result.subList(made, result.size()).clear();
        return result.addAll(keys);
    }

    /** Adds no row if the source row is in error. */
    private @Nullable Fault applyGroups(
            boolean keyOnly, Row source, @Nullable Row[][] found, int index, List<Row> result) {
        LookupPlan missed = gather(keyOnly, found, index);
        if (missed != null) {
            return switch (missed.definition().onMiss()) {
                case ERROR -> faultOfMiss(missed, source);
                case SKIP, INITIAL -> null;
            };
        }
        RuleSet chosen = keyOnly ? keyRules() : rules;
        int made = result.size();
        int record = RecordNumbers.of(source);
        int group = 0;
        Fault fault;
        try {
            for (; group < groups; group++) {
                Row target = targetType.newRow();
                RecordNumbers.set(target, record);
                if (chosen.apply(group, source, lookupRows, target)) {
                    unset.markMadeBy(group, target);
                    result.add(target);
                }
            }
            return null;
        } catch (InvalidValue invalid) {
            RulePlan rule = plan.groups().get(group).get(chosen.convertingSlot());
            fault = new Fault(rule.where(), 1, rule.target().name() + ": " + invalid.getMessage() + ".");
        } catch (RoutineFailure failure) {
            if (failure.extent() != RoutineFailure.Extent.ROW) {
                throw new RoutineFailure(
                        failure.extent(), failure.where(), failure.line(), record, failure.getMessage());
            }
            fault = new Fault(failure.where(), failure.line(), failure.getMessage());
        }
        result.subList(made, result.size()).clear();
        return fault;
    }

    private RuleSet keyRules() {
        if (keyRules == null) {
            keyRules = program.keyRules().newRuleSet(coded);
        }
        return keyRules;
    }

    /** Returns the first lookup whose miss keeps the row from the rules. */
    private @Nullable LookupPlan gather(boolean keyOnly, @Nullable Row[][] found, int row) {
        for (int lookup = 0; lookup < lookupRows.length; lookup++) {
            Row match = found[lookup][row];
            if (match == null
                    && plan.lookups().get(lookup).definition().onMiss() != LookupDefinition.OnMiss.INITIAL
                    && (!keyOnly || lookupsForKey.get(lookup) == RuleUse.REQUIRED)) {
                return plan.lookups().get(lookup);
            }
            lookupRows[lookup] = match == null ? missRows[lookup] : match;
        }
        return null;
    }

    private Fault faultOfMiss(LookupPlan lookup, Row source) {
        Map<String, String> texts = sourceType.format(source);
        String asked = Stream.of(
                        lookup.keys().stream().map(LookupPlan.Match::sourceField),
                        Stream.ofNullable(lookup.latest()).map(LookupPlan.Match::sourceField),
                        Stream.ofNullable(lookup.keyDate()))
                .flatMap(fields -> fields)
                .map(field -> field.name() + " "
                        + InvalidValue.quote(texts.getOrDefault(field.name().id(), "")))
                .collect(Collectors.joining(", "));
        return new Fault(
                lookup.where(),
                1,
                lookup.store().name() + " has no row" + (asked.isEmpty() ? "" : " for " + asked) + ".");
    }
}
