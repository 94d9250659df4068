package dev.loadstone.app.ui.transformation;

import dev.loadstone.app.ui.code.RoutineScope;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.flow.CodeUse;
import dev.loadstone.model.flow.PlacedRule;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Conversion;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.TimeConversion;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules in force for one rule group or, with no group, the common rules. */
final class GroupRules {
    private final TransformationDefinition definition;
    private final @Nullable Name group;
    private final RoutineScope scope;
    private final Map<Name, Rule> common;
    private final Map<Name, Rule> own;
    private final List<Name> key;
    private final CodeUse code;
    private final Map<RuleInput, Field> inputs = new LinkedHashMap<>();

    GroupRules(EditedTransformation edited, @Nullable Name group) {
        this.group = group;
        definition = edited.definition();
        scope = edited.scope();
        common = TransformationPlanner.withProposedRules(edited.model(), definition)
                .rules();
        own = group == null ? definition.rules() : definition.groups().getOrDefault(group, Map.of());
        key = edited.model()
                .findStore(definition.target())
                .map(StoreDefinition::key)
                .orElse(List.of());
        code = edited.codeUse();
        scope.sourceFields().forEach(field -> inputs.put(new RuleInput(null, field.name()), field));
        scope.lookups()
                .forEach((lookup, fields) ->
                        fields.forEach(field -> inputs.put(new RuleInput(lookup, field.name()), field)));
    }

    /** The source's fields, then those of each lookup. */
    Map<RuleInput, Field> inputs() {
        return inputs;
    }

    /** The target's fields, then those that only a rule still names, so that such a rule can be removed. */
    List<Name> targets() {
        return Stream.concat(Field.names(scope.targetFields()).stream(), own.keySet().stream())
                .distinct()
                .toList();
    }

    Optional<FieldType> typeOf(Name target) {
        return Field.find(scope.targetFields(), target).map(Field::type);
    }

    boolean isKey(Name target) {
        return key.contains(target);
    }

    Rule ruleOf(Name target) {
        return own.getOrDefault(target, common.getOrDefault(target, Rule.of(new Rule.NoUpdate())));
    }

    boolean hasOwnRule(Name target) {
        return own.containsKey(target);
    }

    /** Whether no rule here, nor one in every group, gives the field a value. */
    boolean isUnmapped(Name target) {
        boolean inEveryGroup = group == null
                && !definition.groups().isEmpty()
                && definition.groups().values().stream().allMatch(rules -> rules.containsKey(target));
        return ruleOf(target).derivation() instanceof Rule.NoUpdate && !inEveryGroup;
    }

    boolean isInEndRoutine(Name target) {
        return code.sets(
                definition, new CodePart(RoutineKind.END.where(), definition.routine(RoutineKind.END)), target);
    }

    /** The fields that the rule in force reads. */
    List<RuleInput> inputsOf(Name target) {
        return code.inputsOf(
                definition,
                new PlacedRule(
                        hasOwnRule(target) ? group : null,
                        target,
                        ruleOf(target).derivation()));
    }

    /** How the rule converts the one field that it copies, if it is such a rule. */
    Optional<Conversion> conversionOf(Name target) {
        Rule.Derivation derivation = ruleOf(target).derivation();
        if (!RuleType.of(derivation).copiesField()) {
            return Optional.empty();
        }
        TimeConversion time = RuleType.timeOf(derivation);
        return RuleInput.copiedBy(derivation)
                .map(inputs::get)
                .map(field -> time == null ? field.type() : time.resultType())
                .flatMap(from -> typeOf(target).map(to -> new Conversion(from, to)));
    }

    /** The place of the rule that is in force, as problems and results name it. */
    Place whereOf(Name target) {
        return Place.rule(hasOwnRule(target) ? group : null, target);
    }

    List<Problem> problemsOf(Name target, List<Problem> all) {
        Place where = whereOf(target);
        return all.stream()
                .filter(problem -> problem.where().equalsIgnoreCase(where))
                .toList();
    }

    /** The rule that copies the input. A date that goes into a period's field, such as CALMONTH, becomes that period. */
    Rule connecting(RuleInput input, Name target) {
        Field from = inputs.get(input);
        TimeConversion period = Arrays.stream(TimeConversion.values())
                .filter(time -> from != null
                        && from.type().equals(FieldType.DATE)
                        && target.id().equals(time.name()))
                .findFirst()
                .orElse(null);
        return new Rule(input.copied(period), ruleOf(target).aggregation());
    }

    /** What to store in place of the field's rule to be rid of it: nothing, unless another rule would then apply. */
    @Nullable
    Rule disconnecting(Name target) {
        boolean wouldBeProposed = typeOf(target).isPresent() && inputs.containsKey(new RuleInput(null, target));
        boolean wouldRemain = group == null ? wouldBeProposed : !hasOwnRule(target) && common.containsKey(target);
        return wouldRemain ? Rule.of(new Rule.NoUpdate()) : null;
    }
}
