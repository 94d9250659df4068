package dev.loadstone.app.ui.code;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the editor can offer to a routine.
 *
 * @param model whose stores are the tables that the routine can read
 * @param lookups the fields of each lookup, for formulas
 */
public record RoutineScope(
        Model model,
        List<Field> sourceFields,
        List<Field> targetFields,
        Map<Name, List<Field>> lookups,
        String globalParts) {
    public boolean hasFieldsOf(RoutineScope other) {
        return sourceFields.equals(other.sourceFields)
                && targetFields.equals(other.targetFields)
                && lookups.equals(other.lookups);
    }

    /** For an exit, a filter routine or, with no fields, a library. */
    public static RoutineScope of(Model model, List<Field> sourceFields) {
        return new RoutineScope(model, sourceFields, List.of(), Map.of(), "");
    }

    /** Whatever the transformation names that does not exist is left out. */
    public static RoutineScope of(Model model, TransformationDefinition transformation) {
        Map<Name, List<Field>> lookups = new LinkedHashMap<>();
        transformation
                .lookups()
                .forEach((name, lookup) -> lookups.put(
                        name,
                        model.findStore(lookup.store())
                                .map(model::readableFields)
                                .orElse(List.of())));
        return new RoutineScope(
                model,
                model.extractedFields(transformation.source()).orElse(List.of()),
                model.findStore(transformation.target())
                        .map(StoreDefinition::inboundFields)
                        .orElse(List.of()),
                lookups,
                transformation.routine(RoutineKind.GLOBAL) + "\n" + transformation.routine(RoutineKind.GLOBAL_2));
    }
}
