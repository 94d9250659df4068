package dev.loadstone.service.load.history;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The parts of the model that decide what becomes of a source row; descriptions, tests and tuning do not, and the
 * DTP's filter only decides which rows come. Equal logic makes equal rows, as long as the stores that it looks up stay.
 *
 * @param transformation with the proposed rules spelled out
 * @param libraries the code of those that it uses
 * @param areas the root and builder of those that it uses
 * @param decimals of each target field that has any, since results are rounded to them
 */
public record LoadLogic(
        TransformationDefinition transformation,
        String exit,
        Map<Name, String> libraries,
        Set<Definition> areas,
        Map<Name, Integer> decimals) {
    private static final Name UNNAMED = Name.of("");

    /** The used objects are all that the transformation needs, directly or not. */
    static LoadLogic of(Model model, TransformationDefinition written, List<Definition> used) {
        TransformationDefinition whole = TransformationPlanner.withProposedRules(model, written);
        Map<Name, LookupDefinition> lookups = new HashMap<>(whole.lookups());
        lookups.replaceAll((name, lookup) -> lookup.withStrategy(LookupDefinition.Strategy.AUTO));
        return new LoadLogic(
                new TransformationDefinition(
                        UNNAMED,
                        "",
                        whole.source(),
                        whole.target(),
                        lookups,
                        whole.rules(),
                        whole.groups(),
                        whole.routines(),
                        Map.of()),
                model.findSource(whole.source()).map(SourceDefinition::exit).orElse(""),
                Model.EMPTY.with(used).all(LibraryDefinition.class).stream()
                        .collect(Collectors.toMap(LibraryDefinition::name, LibraryDefinition::code)),
                Model.EMPTY.with(used).all(AreaDefinition.class).stream()
                        .map(area -> Definitions.relabel(area, area.name(), ""))
                        .collect(Collectors.toSet()),
                model.findStore(whole.target()).map(StoreDefinition::fields).orElse(List.of()).stream()
                        .filter(field -> field.type().kind() == FieldType.Kind.DEC
                                && field.type().scale() > 0)
                        .collect(Collectors.toMap(
                                Field::name, field -> field.type().scale())));
    }
}
