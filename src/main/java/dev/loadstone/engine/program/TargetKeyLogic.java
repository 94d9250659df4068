package dev.loadstone.engine.program;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.data.row.Row;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.rules.RuleUse;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Conversion;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** How a transformation makes the target's key. */
public final class TargetKeyLogic {
    private final TransformationPlan plan;
    private final LogicFacts facts;
    private final int[] keySlots;
    private final Set<Name> writtenAfterRules;
    private final List<Name> movedFields;

    TargetKeyLogic(TransformationPlan plan, LogicFacts facts) {
        this.facts = facts;
        this.plan = plan;
        keySlots = plan.target().key().stream()
                .mapToInt(name -> Field.indexOf(plan.targetFields(), name))
                .toArray();
        writtenAfterRules = plan.groups().isEmpty()
                ? Set.copyOf(plan.target().key())
                : facts.end().writes();
        movedFields = plan.sourceFields().stream()
                .filter(field -> !plan.groups().isEmpty() && !isWrittenBeforeRules(field.name()))
                // Groups may take the key from different fields; only what they share is equal whenever the key is.
                .filter(field ->
                        plan.groups().stream().allMatch(group -> keyRules(group).anyMatch(rule -> moves(field, rule))))
                .map(Field::name)
                .toList();
    }

    private boolean isWrittenBeforeRules(Name field) {
        return facts.exit().writes().contains(field) || facts.start().writes().contains(field);
    }

    private Stream<RulePlan> keyRules(List<RulePlan> group) {
        return Arrays.stream(keySlots).mapToObj(group::get);
    }

    /** Whether different values of the field give different keys. A conversion can make 01 and 1 the same. */
    private boolean moves(Field field, RulePlan rule) {
        FieldType to = rule.target().type();
        Conversion conversion = new Conversion(field.type(), to);
        return rule.derivation().equals(new Rule.Direct(field.name(), null))
                && !writtenAfterRules.contains(rule.target().name())
                && (conversion.isIdentity() || (field.type().isNumber() && to.isNumber() && !conversion.isLossy()));
    }

    /** Source fields that are equal in any two source rows which give the same key. */
    public List<Name> movedFields() {
        return movedFields;
    }

    /** Whether the key holds nothing but the {@link #movedFields} and constants. */
    public boolean isOnlyMoved() {
        return !movedFields.isEmpty()
                && !isChangedAfterRules()
                && plan.groups().stream().flatMap(this::keyRules).allMatch(this::isMovedOrConstant);
    }

    private boolean isMovedOrConstant(RulePlan rule) {
        return switch (rule.derivation()) {
            case Rule.Direct direct -> movedFields.contains(direct.field());
            case Rule.Constant ignored -> true;
            case Rule.Initial ignored -> true;
            case Rule.NoUpdate ignored -> true;
            case Rule.FromLookup ignored -> false;
            case Rule.Coded ignored -> false;
        };
    }

    /** Whether the end routine may change the key, or an expert routine makes it. */
    public boolean isChangedAfterRules() {
        return plan.target().key().stream().anyMatch(writtenAfterRules::contains);
    }

    /** Whether the end routine may fill a key field that no rule has filled, and so tell equal rows apart. */
    boolean isCompletedByEnd() {
        return plan.groups().stream()
                .flatMap(this::keyRules)
                .anyMatch(rule -> writtenAfterRules.contains(rule.target().name())
                        && !rule.derivation().givesValue());
    }

    /** Whether the rows that the step leaves are target rows with the keys that will be stored. */
    public boolean isFinalAfter(PackageStep step) {
        return step == PackageStep.END
                || (step == PackageStep.RULES && (plan.groups().isEmpty() || !isChangedAfterRules()));
    }

    /** The part that the rule has where only a row's key and record mode are wanted. */
    RuleUse useOf(RulePlan rule) {
        Name field = rule.target().name();
        if (plan.target().key().contains(field) || field.equals(Field.RECORDMODE)) {
            return RuleUse.REQUIRED;
        }
        // What a write-optimized store passes on may get another key there.
        boolean passedOn = plan.target().type() == StoreType.WRITE_OPTIMIZED;
        return passedOn || facts.end().reads().contains(field) || mayFeedKeyRoutine(rule)
                ? RuleUse.OPTIONAL
                : RuleUse.UNUSED;
    }

    /** Field routines can pass values to each other through global data. */
    private boolean mayFeedKeyRoutine(RulePlan rule) {
        return rule.derivation() instanceof Rule.Routine
                && (plan.definition().has(RoutineKind.GLOBAL)
                        || plan.definition().has(RoutineKind.GLOBAL_2))
                && plan.groups().stream()
                        .flatMap(this::keyRules)
                        .anyMatch(other -> other.derivation() instanceof Rule.Routine);
    }

    /** The greatest part that a rule has which reads the lookup. */
    public RuleUse useOf(LookupPlan lookup) {
        return plan.groups().stream()
                .flatMap(List::stream)
                .filter(rule -> lookupsOf(rule).contains(lookup.name()))
                .map(this::useOf)
                .min(Comparator.naturalOrder())
                .orElse(RuleUse.UNUSED);
    }

    private Collection<Name> lookupsOf(RulePlan rule) {
        return switch (rule.derivation()) {
            case Rule.FromLookup from -> List.of(from.lookup());
            case Rule.Coded ignored ->
                facts.rule(plan.codedRules().indexOf(rule)).lookups();
            case Rule.Direct ignored -> List.of();
            case Rule.Constant ignored -> List.of();
            case Rule.Initial ignored -> List.of();
            case Rule.NoUpdate ignored -> List.of();
        };
    }

    /** A target row's key, as an object that equals that of any row with the same key. */
    public List<Object> valuesOf(Row row) {
        return Arrays.stream(keySlots).mapToObj(row::get).toList();
    }
}
