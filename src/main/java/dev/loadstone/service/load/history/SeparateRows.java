package dev.loadstone.service.load.history;

import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Values;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Two transformations may take the same source rows into one target, if what they make of them never adds up. */
record SeparateRows(StoreDefinition target, TransformationDefinition one, TransformationDefinition other) {
    boolean areCertain() {
        boolean byRulesAlone =
                Stream.of(one, other).noneMatch(each -> each.has(RoutineKind.END) || each.has(RoutineKind.EXPERT));
        return byRulesAlone && (target.fields().stream().anyMatch(this::tellsThemApart) || fillOtherSums());
    }

    /** Such as a version, which is the constant PLAN in one and ACTUAL in the other. */
    private boolean tellsThemApart(Field field) {
        boolean identifies = target.key().contains(field.name())
                || (target.type() == StoreType.WRITE_OPTIMIZED && !field.type().isNumber());
        Set<Rule.Derivation> here = FieldMaking.rulesOf(one, field.name());
        Set<Rule.Derivation> there = FieldMaking.rulesOf(other, field.name());
        return identifies
                && Stream.concat(here.stream(), there.stream()).allMatch(Rule.Constant.class::isInstance)
                && Collections.disjoint(values(here, field), values(there, field));
    }

    private static List<Object> values(Set<Rule.Derivation> constants, Field field) {
        return constants.stream()
                .map(rule -> Values.parseTyped(field.type(), ((Rule.Constant) rule).text()))
                .toList();
    }

    private boolean fillOtherSums() {
        return target.type() != StoreType.WRITE_OPTIMIZED
                && target.fields().stream()
                        .filter(field ->
                                field.type().isNumber() && !target.key().contains(field.name()))
                        .noneMatch(field -> fills(one, field) && fills(other, field));
    }

    private static boolean fills(TransformationDefinition transformation, Field field) {
        return FieldMaking.rulesOf(transformation, field.name()).stream().anyMatch(Rule.Derivation::givesValue);
    }
}
