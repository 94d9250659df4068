package dev.loadstone.simulation;

import dev.loadstone.catalog.Catalog;
import dev.loadstone.catalog.Draft;
import dev.loadstone.catalog.Drafts;
import dev.loadstone.load.run.LoadPreparer;
import dev.loadstone.load.run.PreparedLoad;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.LibraryDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.NotFound;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.model.Problem;
import dev.loadstone.model.Refusal;
import dev.loadstone.model.SourceDefinition;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.model.Words;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.yaml.ParsedModel;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.security.CurrentUser;
import dev.loadstone.security.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Decides which version of each object a simulation runs, and compiles them. */
@Component
public class Versions {
    private final Catalog catalog;
    private final Drafts drafts;
    private final LoadPreparer preparer;

    Versions(Catalog catalog, Drafts drafts, LoadPreparer preparer) {
        this.catalog = catalog;
        this.drafts = drafts;
        this.preparer = preparer;
    }

    /** Refuses a draft or an edit that has problems. */
    public PreparedLoad prepare(Setup setup) {
        if (!setup.edits().isEmpty()) {
            // Code that nobody has saved is as good as a snippet.
            CurrentUser.require(Role.MODELER);
        }
        return prepare(setup.dtp(), standIns(setup));
    }

    /** The transformation as the setup has it, then the DTP, the source and libraries. They may have problems. */
    List<Definition> code(Setup setup) {
        Model model = catalog.model().with(standIns(setup));
        DtpDefinition dtp = model.dtp(setup.dtp());
        TransformationDefinition transformation = model.transformation(dtp.transformation());
        return Stream.concat(
                        Stream.<Definition>of(transformation, dtp),
                        catalog.checker().usage().usesDeeply(model, dtp).stream()
                                .flatMap(id -> model.find(id).stream())
                                .filter(Versions::holdsCode))
                .distinct()
                .toList();
    }

    private List<Definition> standIns(Setup setup) {
        List<Definition> given = new ArrayList<>(setup.drafts() ? draftsFor(setup.dtp()) : List.of());
        given.addAll(setup.edits());
        return given;
    }

    /** The saved drafts that a simulation of the DTP can use. */
    public List<Definition> draftsFor(Name dtp) {
        Model active = catalog.model();
        List<Definition> saved = drafts.list().stream().map(Draft::definition).toList();
        Model drafted = active.with(saved.stream()
                .filter(draft -> !(draft instanceof StoreDefinition))
                .toList());
        Set<ObjectId> used = catalog.checker().usage().usesDeeply(drafted, active.dtp(dtp));
        return saved.stream()
                .filter(draft -> used.contains(draft.id()) && holdsCode(draft))
                .toList();
    }

    /** With the code that the request ran, as long as that still fits the stores; else with the active code. */
    public PreparedLoad asRunBy(RequestSummary request, Consumer<String> notes) {
        Name dtp = Name.ofId(request.dtp());
        List<Definition> earlier = new ArrayList<>();
        request.versions().forEach((label, version) -> {
            String[] words = label.split(" ", 2);
            catalog.definitionAt(new ObjectId(Words.parse(ObjectKind.class, words[0]), Name.ofId(words[1])), version)
                    .filter(Versions::holdsCode)
                    .ifPresent(earlier::add);
        });
        try {
            return prepare(dtp, earlier);
        } catch (Refusal | NotFound outdated) {
            notes.accept("The version that the request ran no longer fits the model, so the active one is used.");
            return prepare(dtp, List.of());
        }
    }

    private static boolean holdsCode(Definition definition) {
        return definition instanceof TransformationDefinition
                || definition instanceof LibraryDefinition
                || definition instanceof SourceDefinition;
    }

    private PreparedLoad prepare(Name dtp, List<Definition> given) {
        Model active = catalog.model();
        List<Definition> changed = Model.EMPTY.with(given).all().stream()
                .filter(Versions::holdsCode)
                .map(definition -> onlyCode(active, definition))
                .filter(definition -> !active.find(definition.id()).equals(Optional.of(definition)))
                .toList();
        if (changed.isEmpty()) {
            return preparer.prepare(dtp, active.dtp(dtp).buffering());
        }
        List<Problem> problems = catalog.checker().check(active, ParsedModel.of(changed));
        if (!problems.isEmpty()) {
            throw new Refusal(problems);
        }
        return preparer.prepareEdited(dtp, changed);
    }

    /** Of a source, only the exit: what it reads is the active one's business. */
    private static Definition onlyCode(Model active, Definition definition) {
        if (definition instanceof SourceDefinition source) {
            return new CodePart("exit", source.exit()).putInto(active.source(source.name()));
        }
        return definition;
    }
}
