package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.ConnectionDefinition;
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
import org.springframework.stereotype.Service;

/** The active model as users see and change it. */
@Service
public class ModelService {
    private final Catalog catalog;
    private final Activator activator;
    private final DraftRepository drafts;

    ModelService(Catalog catalog, Activator activator, DraftRepository drafts) {
        this.catalog = catalog;
        this.activator = activator;
        this.drafts = drafts;
    }

    /** Without its connections, unless the user is an admin. */
    @RequiresSupport
    public Model model() {
        Model model = catalog.model();
        return Model.EMPTY.with(model.all().stream()
                .filter(each -> ModelAccess.maySee(each.kind()))
                .toList());
    }

    /** A modeler chooses among connections, without seeing where they lead. */
    @RequiresSupport
    public List<Name> connectionNames() {
        return catalog.model().all(ConnectionDefinition.class).stream()
                .map(Definition::name)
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

    /** Checks and activates the objects of the text, all or none, and returns those that changed. */
    @RequiresModeler
    public List<Definition> importYaml(String text) {
        return activator.activate(permitted(ModelYaml.parse(text)), () -> {});
    }

    @RequiresModeler
    public List<Definition> activate(List<? extends Definition> definitions) {
        return importYaml(ModelYaml.write(definitions));
    }

    @RequiresModeler
    public ImportPreview preview(String text) {
        ParsedModel given = permitted(ModelYaml.parse(text));
        Model active = catalog.model();
        return new ImportPreview(
                ObjectChange.between(active, given.definitions()),
                catalog.checker().check(active, given));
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

    /** Deletes the object with its draft and all that it holds. A {@link Conflict} names the objects that use it. */
    @RequiresModeler
    public void delete(ObjectId id) {
        ModelAccess.requireToChange(id.kind());
        activator.delete(
                id, () -> drafts.deleteByKindAndName(id.kind(), id.name().id()));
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
