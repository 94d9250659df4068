package dev.loadstone.model.rename;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import java.util.List;
import java.util.stream.Stream;

/** What keeps a definition from following a rename, apart from its code. */
public record RenameObstacles(Rename rename, Model before) {

    public List<Problem> in(Definition definition) {
        MemberNames members = new MemberNames(rename, before);
        return switch (definition) {
            case SourceDefinition source -> clash(source, source.fields());
            case StoreDefinition store ->
                Stream.concat(clash(store, fieldsOf(store)).stream(), split(store).stream())
                        .toList();
            case TransformationDefinition flow -> at(flow, members.readersIn(flow), members.reason());
            case DtpDefinition dtp -> at(dtp, members.readersIn(dtp), members.reason());
            case ConnectionDefinition ignored -> List.of();
            case LibraryDefinition ignored -> List.of();
            case AreaDefinition ignored -> List.of();
            case ChainDefinition ignored -> List.of();
        };
    }

    private List<Field> fieldsOf(StoreDefinition store) {
        return before.extractedFields(store.name()).orElse(List.of());
    }

    private List<Problem> clash(Definition owner, List<Field> fields) {
        boolean clashes = rename.owners().contains(owner.name())
                && Field.names(fields).containsAll(List.of(rename.from(), rename.to()));
        return clashes
                ? List.of(Problem.of(
                        ProblemCode.DUPLICATE,
                        owner.name(),
                        Place.FIELDS,
                        "There is already a field " + rename.to() + ".",
                        rename.to()))
                : List.of();
    }

    /** Only a union that is not active can join stores that the rename has not taken together. */
    private List<Problem> split(StoreDefinition union) {
        return Rename.sharing(before, union, rename.from()).stream()
                .filter(member -> rename.owners().contains(union.name())
                        && !rename.owners().contains(member))
                .map(member -> Problem.of(
                        ProblemCode.NOT_ALLOWED,
                        union.name(),
                        Place.OF,
                        "Its member " + member + " would keep the name " + rename.from()
                                + ", so the union would get two fields for one."))
                .toList();
    }

    private static List<Problem> at(Definition definition, List<Place> places, String reason) {
        return places.stream()
                .map(place -> Problem.of(ProblemCode.NOT_ALLOWED, definition.name(), place, reason))
                .toList();
    }
}
