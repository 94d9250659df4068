package dev.loadstone.service.simulation;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ParsedModel;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.PastDefinitions;
import dev.loadstone.service.load.state.LoadPreparer;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.request.RequestSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Decides which version of each object a simulation runs, and compiles them. */
@Component
public class SimulatedVersions {
    private final Catalog catalog;
    private final Drafts drafts;
    private final LoadPreparer preparer;
    private final PastDefinitions past;

    SimulatedVersions(Catalog catalog, Drafts drafts, LoadPreparer preparer, PastDefinitions past) {
        this.past = past;
        this.catalog = catalog;
        this.drafts = drafts;
        this.preparer = preparer;
    }

    /** Refuses a draft or an edit that has problems. */
    public PreparedLoad prepare(SimulationSetup setup) {
        if (!setup.edits().isEmpty()) {
            // Code that nobody has saved is as good as a snippet.
            CurrentUser.require(Role.MODELER);
        }
        List<Definition> standIns = standIns(setup);
        try {
            return prepare(setup.dtp(), standIns);
        } catch (Refusal | NotFound refused) {
            if (setup.drafts()) {
                requireOnlyActiveFields(standIns);
            }
            throw refused;
        }
    }

    /** A draft may build on that of a store or source, but a simulation reads real tables and files. */
    private void requireOnlyActiveFields(List<Definition> standIns) {
        List<Edit> code = Model.EMPTY.with(standIns).all().stream()
                .filter(definition -> definition.kind() != ObjectKind.SOURCE)
                .map(definition -> new Edit(drafts.open(definition.id()), definition))
                .toList();
        String needed = drafts.workspace().check(code).needed().stream()
                .map(Edit::id)
                .filter(id -> id.kind().sharesNamespaceWith(ObjectKind.STORE))
                .map(id -> "the " + id)
                .collect(Collectors.joining(" and "));
        if (!needed.isEmpty()) {
            throw new Refusal("The code needs the draft of " + needed
                    + ". A simulation knows only active fields, so activate that first.");
        }
    }

    /** The transformation as the setup has it, then the DTP, the source and libraries. They may have problems. */
    List<Definition> code(SimulationSetup setup) {
        Model model = catalog.model().with(standIns(setup));
        DtpDefinition dtp = model.dtp(setup.dtp());
        TransformationDefinition transformation = model.transformation(dtp.transformation());
        return Stream.concat(
                        Stream.<Definition>of(transformation, dtp),
                        catalog.checker().usage().usesDeeply(model, dtp).stream()
                                .flatMap(id -> model.find(id).stream())
                                .filter(SimulatedVersions::holdsCode))
                .distinct()
                .toList();
    }

    private List<Definition> standIns(SimulationSetup setup) {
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
        try {
            return prepare(dtp, past.usedBy(request.versions()).orRefuse().all());
        } catch (Refusal | NotFound outdated) {
            notes.accept("The version that the request ran no longer fits the model, so the active one is used.");
            return prepare(dtp, List.of());
        }
    }

    private static boolean holdsCode(Definition definition) {
        return switch (definition.kind()) {
            case TRANSFORMATION, LIBRARY, AREA, SOURCE -> true;
            case CONNECTION, STORE, DTP, CHAIN -> false;
        };
    }

    private PreparedLoad prepare(Name dtp, List<Definition> given) {
        Model active = catalog.model();
        List<Definition> changed = Model.EMPTY.with(given).all().stream()
                .filter(SimulatedVersions::holdsCode)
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
            return new CodePart(Place.EXIT, source.exit()).putInto(active.source(source.name()));
        }
        return definition;
    }
}
