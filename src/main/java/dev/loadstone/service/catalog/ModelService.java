package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.model.yaml.ParsedModel;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.platform.security.RequiresSupport;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** The active model as users see and change it. */
@Service
public class ModelService {
    private final Catalog catalog;
    private final Activator activator;
    private final WorkingCopies copies;

    ModelService(Catalog catalog, Activator activator, WorkingCopies copies) {
        this.catalog = catalog;
        this.activator = activator;
        this.copies = copies;
    }

    /** Without its connections, unless the user is an admin. */
    @RequiresSupport
    public Model model() {
        return ModelAccess.visiblePart(catalog.model());
    }

    /** A modeler chooses among the active connections, without seeing where they lead; an admin among drafts too. */
    @RequiresSupport
    public List<Name> connectionNames() {
        ActiveModel active = catalog.active();
        return Stream.concat(
                        active.versions().keySet().stream(),
                        copies.drafted(active).stream().map(WorkingCopy::id))
                .filter(id -> id.kind() == ObjectKind.CONNECTION)
                .map(ObjectId::name)
                .distinct()
                .sorted()
                .toList();
    }

    /** The objects of any kind with one of the names, or all that the user may see if there are no names. */
    @RequiresSupport
    public String export(Collection<Name> names) {
        Model model = model();
        Set<Name> known = model.all().stream().map(Definition::name).collect(Collectors.toSet());
        for (Name name : names) {
            if (!known.contains(name)) {
                catalog.model()
                        .find(new ObjectId(ObjectKind.CONNECTION, name))
                        .ifPresent(hidden -> ModelAccess.requireToSee(hidden.kind()));
                throw new NotFound("object", name);
            }
        }
        return model.all().stream()
                .filter(definition -> names.isEmpty() || names.contains(definition.name()))
                .map(definition -> ObjectChange.exported(model, definition))
                .collect(Collectors.joining("---\n"));
    }

    /** Checks and activates the objects of the text, all or none, and returns those that changed. Their drafts stay. */
    @RequiresModeler
    public List<Definition> importYaml(String text) {
        return importYaml(text, List.of());
    }

    /** For a screen: an {@link EditConflict} if one of the objects is no longer as the user has seen it. */
    @RequiresModeler
    public List<Definition> importYaml(String text, List<WorkingCopy> seen) {
        return activator
                .activate(permitted(ModelYaml.parse(text)), () -> seen.forEach(copies::requireCurrent))
                .changed();
    }

    @RequiresModeler
    public List<Definition> activate(List<? extends Definition> definitions) {
        return activate(definitions, List.of());
    }

    @RequiresModeler
    public List<Definition> activate(List<? extends Definition> definitions, List<WorkingCopy> seen) {
        return importYaml(ModelYaml.write(definitions), seen);
    }

    @RequiresModeler
    public ImportPreview preview(String text) {
        ParsedModel given = permitted(ModelYaml.parse(text));
        // Read first: a change in between then makes a conflict, and not a preview that passes for current.
        List<WorkingCopy> seen =
                given.definitions().stream().map(each -> copies.open(each.id())).toList();
        Model active = catalog.model();
        return new ImportPreview(
                ObjectChange.between(active, given.definitions()), activator.problems(active, given), seen);
    }

    /** The problems that activating the definitions would meet, in them and in what uses them. */
    @RequiresSupport
    public List<Problem> check(List<? extends Definition> definitions) {
        definitions.forEach(definition -> ModelAccess.requireToSee(definition.kind()));
        return catalog.checker().check(catalog.model(), ParsedModel.of(definitions));
    }

    private static ParsedModel permitted(ParsedModel given) {
        if (given.documents().isEmpty()) {
            String message = "The text holds no object. Each document needs a kind and a name.";
            throw new Refusal(message, List.of(Problem.general(ProblemCode.MISSING, message)));
        }
        given.definitions().forEach(definition -> ModelAccess.requireToChange(definition.kind()));
        return given;
    }

    /** Deletes the active object with all that it holds; its draft stays. A {@link Conflict} names the objects that use it. */
    @RequiresModeler
    public void delete(ObjectId id) {
        ModelAccess.requireToChange(id.kind());
        activator.delete(id, () -> {});
    }

    /** Where-used, routines included. */
    @RequiresSupport
    public List<ObjectId> usersOf(ObjectId id) {
        return catalog.checker().usage().usersOf(catalog.model(), id);
    }

    /** The users that must go before the object can be deleted. */
    @RequiresSupport
    public List<ObjectId> keepersOf(ObjectId id) {
        return catalog.checker().usage().keepersOf(catalog.model(), id);
    }

    /** The stores and libraries that the routines of an active object need. */
    @RequiresSupport
    public List<ObjectId> usesInRoutines(ObjectId id) {
        Model model = catalog.model();
        return model.find(id)
                .map(found -> catalog.checker().usage().usesInRoutines(model, found))
                .orElse(List.of());
    }
}
