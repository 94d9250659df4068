package dev.loadstone.model.flow;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Traces a field of a store back through the transformations that fill it, as far as the sources. */
public final class Lineage {
    private final Model model;
    private final CodeUse code;
    private final Set<List<Name>> traced = new HashSet<>();

    /**
     * A field of a source or store, or a rule or routine of a transformation, with what feeds it.
     *
     * @param where the place of the field, rule or routine
     */
    public record Origin(Definition object, Place where, String detail, List<Origin> inputs) {}

    private Lineage(Model model, CodeUse code) {
        this.code = code;
        this.model = model;
    }

    /** What feeds the field. One that is reached twice is followed only the first time, which also ends cycles. */
    public static List<Origin> of(Model model, CodeUse code, Name holder, Name field) {
        return new Lineage(model, code)
                .field(holder, field)
                .flatMap(origin -> origin.inputs().stream())
                .toList();
    }

    private Stream<Origin> field(Name holder, Name field) {
        if (Field.find(model.extractedFields(holder).orElse(List.of()), field).isEmpty()) {
            return Stream.empty();
        }
        SourceDefinition source = model.findSource(holder).orElse(null);
        if (source != null) {
            return Stream.of(new Origin(
                    source,
                    Place.FIELDS.child(field.id()),
                    "",
                    setter(source, Place.EXIT, source.exit(), field).toList()));
        }
        StoreDefinition store = model.store(holder);
        if (!traced.add(List.of(holder, field))) {
            return Stream.of(new Origin(store, Place.FIELDS.child(field.id()), "Traced above", List.of()));
        }
        List<Origin> inputs = new ArrayList<>();
        store.members().forEach(member -> field(member, field).forEach(inputs::add));
        for (TransformationDefinition transformation : model.all(TransformationDefinition.class)) {
            if (transformation.target().equals(holder)) {
                inputs.addAll(writers(TransformationPlanner.withProposedRules(model, transformation), field));
            }
        }
        return Stream.of(new Origin(store, Place.FIELDS.child(field.id()), "", inputs));
    }

    private List<Origin> writers(TransformationDefinition transformation, Name field) {
        List<Origin> writers = new ArrayList<>();
        for (PlacedRule rule : PlacedRule.of(transformation)) {
            if (rule.target().equals(field)) {
                List<Origin> inputs = Stream.concat(
                                code.inputsOf(transformation, rule).stream()
                                        .flatMap(input -> input(transformation, input)),
                                areas(transformation, rule.where()))
                        .toList();
                writers.add(new Origin(transformation, rule.where(), RuleSummary.of(rule.derivation()), inputs));
            }
        }
        setter(transformation, RoutineKind.END.where(), transformation.routine(RoutineKind.END), field)
                .forEach(writers::add);
        if (transformation.has(RoutineKind.EXPERT)) {
            writers.add(new Origin(
                    transformation,
                    RoutineKind.EXPERT.where(),
                    "The expert routine makes the whole row",
                    areas(transformation, RoutineKind.EXPERT.where()).toList()));
        }
        return writers;
    }

    private Stream<Origin> input(TransformationDefinition transformation, RuleInput input) {
        if (input.lookup() != null) {
            return Stream.ofNullable(transformation.lookups().get(input.lookup()))
                    .flatMap(lookup -> field(lookup.store(), input.field()));
        }
        List<Origin> read = field(transformation.source(), input.field()).toList();
        return read.isEmpty()
                ? Stream.empty()
                : Stream.concat(
                        setter(
                                transformation,
                                RoutineKind.START.where(),
                                transformation.routine(RoutineKind.START),
                                input.field()),
                        read.stream());
    }

    private Stream<Origin> areas(Definition object, Place where) {
        return object instanceof TransformationDefinition transformation
                ? code.areas(transformation, where).stream().map(this::area)
                : Stream.empty();
    }

    private Origin area(AreaDefinition area) {
        List<Origin> selected = new ArrayList<>();
        code.selectedFor(area)
                .forEach((store, fields) ->
                        fields.forEach(field -> field(store, field).forEach(selected::add)));
        return new Origin(area, Place.NONE, "The routine reads this area", selected);
    }

    private Stream<Origin> setter(Definition object, Place where, String routine, Name field) {
        return code.sets(object, new CodePart(where, routine), field)
                ? Stream.of(new Origin(
                        object,
                        where,
                        "The " + where + " routine may set " + field.id(),
                        areas(object, where).toList()))
                : Stream.empty();
    }
}
