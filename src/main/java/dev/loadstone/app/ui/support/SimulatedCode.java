package dev.loadstone.app.ui.support;

import dev.loadstone.app.ui.code.RoutinePlace;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.flow.PlacedRule;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import java.util.Comparator;
import java.util.List;

/**
 * One text of code that a simulation runs.
 *
 * @param where as messages and breakpoints name it
 */
record SimulatedCode(Definition owner, CodePart part, Place where, RoutinePlace place) {

    /** In the order in which they run, then what they share. */
    static List<SimulatedCode> of(List<Definition> definitions) {
        List<RoutinePlace> order = List.of(
                RoutinePlace.FILTER,
                RoutinePlace.EXIT,
                RoutinePlace.START,
                RoutinePlace.EXPERT,
                RoutinePlace.FIELD,
                RoutinePlace.FORMULA,
                RoutinePlace.END,
                RoutinePlace.GLOBAL,
                RoutinePlace.GLOBAL_2,
                RoutinePlace.LIBRARY);
        return definitions.stream()
                .flatMap(owner -> CodePart.of(owner).stream()
                        .filter(part -> !part.code().isBlank())
                        .map(part -> of(owner, part)))
                .sorted(Comparator.comparingInt(routine -> order.indexOf(routine.place())))
                .toList();
    }

    private static SimulatedCode of(Definition owner, CodePart part) {
        return switch (owner) {
            case LibraryDefinition ignored ->
                new SimulatedCode(owner, part, Place.LIBRARY.child(owner.name()), RoutinePlace.LIBRARY);
            case DtpDefinition ignored -> new SimulatedCode(owner, part, part.where(), RoutinePlace.FILTER);
            case SourceDefinition ignored -> new SimulatedCode(owner, part, part.where(), RoutinePlace.EXIT);
            case TransformationDefinition transformation ->
                new SimulatedCode(owner, part, part.where(), placeIn(transformation, part));
            case ConnectionDefinition ignored -> throw holdsNoCode(owner);
            case AreaDefinition ignored -> throw holdsNoCode(owner);
            case StoreDefinition ignored -> throw holdsNoCode(owner);
            case ChainDefinition ignored -> throw holdsNoCode(owner);
        };
    }

    private static IllegalArgumentException holdsNoCode(Definition owner) {
        return new IllegalArgumentException("The " + owner.id() + " holds no code");
    }

    private static RoutinePlace placeIn(TransformationDefinition transformation, CodePart part) {
        return PlacedRule.of(transformation).stream()
                .filter(rule -> rule.where().equals(part.where()))
                .map(rule -> rule.derivation() instanceof Rule.Formula ? RoutinePlace.FORMULA : RoutinePlace.FIELD)
                .findFirst()
                .orElseGet(() -> RoutinePlace.of(RoutineKind.at(part.where()).orElseThrow()));
    }

    String title() {
        return where.keys().size() > 1
                ? place.title() + " "
                        + new Place(where.keys().subList(1, where.keys().size()))
                : place.title();
    }

    /** A filter routine chooses the rows, so an edit of it could not be run on the same ones. */
    boolean isEditable() {
        return place != RoutinePlace.FILTER;
    }

    boolean has(Problem problem) {
        return problem.where().equals(part.where()) && Name.of(problem.object()).equals(owner.name());
    }
}
