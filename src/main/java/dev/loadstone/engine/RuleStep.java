package dev.loadstone.engine;

import dev.loadstone.abap.runtime.RoutineFailure;
import dev.loadstone.engine.figures.Step;
import dev.loadstone.engine.rules.RuleSet;
import dev.loadstone.lookup.Lookup;
import dev.loadstone.model.Field;
import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.LookupDefinition;
import dev.loadstone.model.Rule;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the lookups for a package and runs the rules on each of its rows. For one worker. */
final class RuleStep {
    private final TransformationPlan plan;
    private final RuleSet rules;
    private final List<Lookup> lookups;
    private final RowType sourceType;
    private final RowType targetType;
    private final Row[] missRows;
    private final List<BitSet> unruledByGroup;
    private final IdentityHashMap<Row, BitSet> unruled = new IdentityHashMap<>();

    RuleStep(TransformationPlan plan, RuleSet rules, List<Lookup> lookups) {
        this.plan = plan;
        this.rules = rules;
        this.lookups = lookups;
        sourceType = RowType.ofPackage(plan.sourceFields());
        targetType = RowType.ofPackage(plan.targetFields());
        missRows = plan.lookups().stream()
                .map(lookup -> RowType.of(lookup.fields()).newRow())
                .toArray(Row[]::new);
        unruledByGroup =
                plan.groups().stream().map(this::ruledOnlyInOtherGroups).toList();
    }

    private BitSet ruledOnlyInOtherGroups(List<RulePlan> group) {
        BitSet slots = new BitSet();
        for (int slot = 0; slot < group.size() && plan.target().type().overwrites(); slot++) {
            Field field = group.get(slot).target();
            boolean isData = plan.target().fields().contains(field)
                    && !plan.target().key().contains(field.name());
            slots.set(
                    slot,
                    isData
                            && group.get(slot).derivation() instanceof Rule.NoUpdate
                            && plan.updates().get(slot) != FieldUpdate.KEEP_UNLESS_SET);
        }
        return slots;
    }

    /** The slots for which the group that made the row has no rule although another group has; null if none. */
    @Nullable
    BitSet unruledSlots(Row result) {
        return unruled.isEmpty() ? null : unruled.get(result);
    }

    /** Per lookup, the row found for each source row. One lookup at a time keeps its table in the processor's cache. */
    @Nullable
    Row[][] readLookups(List<Row> source) {
        @Nullable Row[][] found = new Row[lookups.size()][source.size()];
        for (int index = 0; index < found.length; index++) {
            Lookup lookup = lookups.get(index);
            lookup.beginPackage(source);
            lookup.findAll(source, found[index]);
        }
        return found;
    }

    List<Row> apply(List<Row> source, @Nullable Row[][] found, PackageErrors errors, Balance balance) {
        unruled.clear();
        int errorsBefore = errors.count();
        int skipped = 0;
        List<Row> result = new ArrayList<>(source.size());
        Row[] lookupRows = new Row[missRows.length];
        for (int index = 0; index < source.size(); index++) {
            Row row = source.get(index);
            int made = result.size();
            int missed = gather(found, index, lookupRows);
            if (missed >= 0 && plan.lookups().get(missed).definition().onMiss() == LookupDefinition.OnMiss.ERROR) {
                failMiss(plan.lookups().get(missed), row, errors);
            } else if (missed >= 0 || (applyGroups(row, lookupRows, result, errors) && result.size() == made)) {
                skipped++;
            }
        }
        balance.remove(Step.RULES, skipped);
        balance.step(Step.RULES, source.size() - skipped, result.size(), errors.count() - errorsBefore);
        return result;
    }

    /** Returns the first lookup whose miss keeps the row from the rules, or -1. */
    private int gather(@Nullable Row[][] found, int row, Row[] lookupRows) {
        for (int lookup = 0; lookup < lookupRows.length; lookup++) {
            Row match = found[lookup][row];
            if (match == null && plan.lookups().get(lookup).definition().onMiss() != LookupDefinition.OnMiss.INITIAL) {
                return lookup;
            }
            lookupRows[lookup] = match == null ? missRows[lookup] : match;
        }
        return -1;
    }

    /** Returns false, and adds no row, if the source row is in error. */
    private boolean applyGroups(Row source, Row[] lookupRows, List<Row> result, PackageErrors errors) {
        int made = result.size();
        int record = Records.of(source);
        int group = 0;
        try {
            for (; group < unruledByGroup.size(); group++) {
                Row target = targetType.newRow();
                Records.set(target, record);
                if (rules.apply(group, source, lookupRows, target)) {
                    result.add(target);
                    if (!unruledByGroup.get(group).isEmpty()) {
                        unruled.put(target, unruledByGroup.get(group));
                    }
                }
            }
            return true;
        } catch (InvalidValue invalid) {
            RulePlan rule = plan.groups().get(group).get(rules.convertingSlot());
            errors.fail(record, rule.where(), 1, rule.target().name() + ": " + invalid.getMessage() + ".");
        } catch (RoutineFailure failure) {
            if (failure.extent() != RoutineFailure.Extent.ROW) {
                throw new RoutineFailure(
                        failure.extent(), failure.where(), failure.line(), record, failure.getMessage());
            }
            errors.fail(record, failure.where(), failure.line(), failure.getMessage());
        }
        result.subList(made, result.size()).clear();
        return false;
    }

    private void failMiss(LookupPlan lookup, Row source, PackageErrors errors) {
        Map<String, String> texts = sourceType.format(source);
        String asked = Stream.of(
                        lookup.keys().stream().map(LookupPlan.Match::sourceField),
                        Stream.ofNullable(lookup.latest()).map(LookupPlan.Match::sourceField),
                        Stream.ofNullable(lookup.keyDate()))
                .flatMap(fields -> fields)
                .map(field -> field.name() + " "
                        + InvalidValue.quote(texts.getOrDefault(field.name().id(), "")))
                .collect(Collectors.joining(", "));
        errors.fail(
                Records.of(source),
                lookup.where(),
                1,
                lookup.store().name() + " has no row" + (asked.isEmpty() ? "" : " for " + asked) + ".");
    }
}
