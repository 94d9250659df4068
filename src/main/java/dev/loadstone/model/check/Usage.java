package dev.loadstone.model.check;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which objects use which. Routines are costly to read, so an answer is kept while what it rests on is unchanged. */
public final class Usage {
    private record Answer(Definition definition, ImplicitDependencies needs, List<Definition> basis) {}

    private final List<ObjectCheck> checks;
    private final Map<ObjectId, Answer> undeclared = new ConcurrentHashMap<>();

    public Usage(List<ObjectCheck> checks) {
        this.checks = List.copyOf(checks);
    }

    /** The objects of the model that this one names or that its routines need. */
    public SortedSet<ObjectId> uses(Model model, Definition definition) {
        SortedSet<ObjectId> used = new TreeSet<>(declared(definition));
        used.addAll(usesInRoutines(model, definition));
        used.removeIf(id -> id.equals(definition.id()) || model.find(id).isEmpty());
        return used;
    }

    public List<ObjectId> usesInRoutines(Model model, Definition definition) {
        return needs(model, definition).used().stream()
                .filter(id -> !id.equals(definition.id()) && model.find(id).isPresent())
                .sorted()
                .toList();
    }

    public AreaAccess areasInRoutines(Model model, Definition definition) {
        return needs(model, definition).areas();
    }

    /** Whether its routines, or those of what it uses, may read stores that they do not name. */
    public boolean readsAnyStore(Model model, Definition definition) {
        // Of a library, only the code that is called counts, and that is part of its caller's routines.
        return Stream.concat(
                        Stream.of(definition),
                        usesDeeply(model, definition).stream().flatMap(id -> model.find(id).stream()))
                .filter(object -> object.kind() != ObjectKind.LIBRARY)
                .anyMatch(object -> needs(model, object).readsAnyStore());
    }

    private ImplicitDependencies needs(Model model, Definition definition) {
        Answer answer = undeclared.get(definition.id());
        if (answer == null
                || !answer.definition().equals(definition)
                || !answer.basis().equals(basis(model, answer.needs()))) {
            ImplicitDependencies needs = readRoutines(model, definition);
            answer = new Answer(definition, needs, basis(model, needs));
            undeclared.put(definition.id(), answer);
        }
        return answer.needs();
    }

    /** For an object that becomes active. An answer about its draft may date from before what it names existed. */
    public void forget(ObjectId id) {
        undeclared.remove(id);
    }

    /** Keeps no answer, so it suits a model with faults, where a routine may name what does not exist yet. */
    ImplicitDependencies readRoutines(Model model, Definition definition) {
        return checks.stream()
                .map(check -> check.needs(model, definition))
                .reduce(ImplicitDependencies.NONE, ImplicitDependencies::and);
    }

    private static List<Definition> basis(Model model, ImplicitDependencies needs) {
        Stream<Definition> named = needs.objects().stream().flatMap(id -> model.find(id).stream());
        return Stream.concat(named, needs.foundIn(model).stream()).toList();
    }

    /** What the object uses, what those use, and so on. */
    public Set<ObjectId> usesDeeply(Model model, Definition definition) {
        Set<ObjectId> used = new TreeSet<>();
        Deque<Definition> open = new ArrayDeque<>(List.of(definition));
        while (!open.isEmpty()) {
            uses(model, open.pop()).stream()
                    .filter(used::add)
                    .forEach(id -> model.find(id).ifPresent(open::add));
        }
        return used;
    }

    /** The objects that cannot do without this one. */
    public List<ObjectId> usersOf(Model model, ObjectId id) {
        return model.all().stream()
                .filter(definition -> restsOn(model, definition).contains(id))
                .map(Definition::id)
                .toList();
    }

    /**
     * The users that keep the object from being deleted. Objects that only use each other, as a source's exit and a
     * library can, keep none of them: otherwise neither could go first.
     */
    public List<ObjectId> keepersOf(Model model, ObjectId id) {
        Set<ObjectId> users = reachedFrom(id, each -> usersOf(model, each));
        Set<ObjectId> used = reachedFrom(
                id, user -> model.find(user).map(found -> restsOn(model, found)).orElse(Set.of()));
        List<ObjectId> direct =
                usersOf(model, id).stream().filter(user -> !used.contains(user)).toList();
        users.removeAll(used);
        return direct.isEmpty() ? List.copyOf(users) : direct;
    }

    private static Set<ObjectId> reachedFrom(ObjectId start, Function<ObjectId, Collection<ObjectId>> neighbours) {
        Set<ObjectId> reached = new TreeSet<>();
        Deque<ObjectId> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            neighbours.apply(open.pop()).stream().filter(reached::add).forEach(open::add);
        }
        return reached;
    }

    private Set<ObjectId> restsOn(Model model, Definition definition) {
        Set<ObjectId> ids = new HashSet<>(declared(definition));
        ids.addAll(needs(model, definition).objects());
        ids.removeIf(id -> id.equals(definition.id()) || model.find(id).isEmpty());
        return ids;
    }

    /** The objects of the model to which it matters that the changed ones are different, or absent, in the other. */
    public SortedSet<ObjectId> affectedBy(Model model, Model other, Collection<ObjectId> changed) {
        SortedSet<ObjectId> affected = searchers(
                model,
                Stream.of(model, other)
                        .flatMap(state -> changed.stream().flatMap(id -> state.find(id).stream()))
                        .toList());
        List<ObjectId> reached = Stream.concat(
                        changed.stream().filter(id -> model.find(id).isPresent()), affected.stream())
                .toList();
        while (!reached.isEmpty()) {
            Set<ObjectId> last = Set.copyOf(reached);
            reached = model.all().stream()
                    .filter(definition -> !affected.contains(definition.id()))
                    .filter(definition -> !Collections.disjoint(restsOn(model, definition), last))
                    .map(Definition::id)
                    .toList();
            affected.addAll(reached);
        }
        return affected;
    }

    /** The objects that look for a name which one of the definitions has. */
    private SortedSet<ObjectId> searchers(Model model, List<Definition> definitions) {
        return model.all().stream()
                .filter(searcher ->
                        !definitions.isEmpty() && definitions.stream().anyMatch(needs(model, searcher)::wouldFind))
                .map(Definition::id)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** What the definition names, whether or not it exists. */
    static List<ObjectId> declared(Definition definition) {
        return switch (definition) {
            case ConnectionDefinition ignored -> List.of();
            case LibraryDefinition ignored -> List.of();
            case AreaDefinition ignored -> List.of();
            case SourceDefinition source ->
                switch (source.origin()) {
                    case SourceDefinition.TableOrigin table ->
                        List.of(new ObjectId(ObjectKind.CONNECTION, table.connection()));
                    case SourceDefinition.FileOrigin ignored -> List.of();
                };
            case StoreDefinition store -> ids(ObjectKind.STORE, store.members().stream());
            case TransformationDefinition transformation -> {
                List<ObjectId> named =
                        new ArrayList<>(List.of(new ObjectId(ObjectKind.SOURCE, transformation.source())));
                named.addAll(ids(ObjectKind.STORE, Stream.of(transformation.source(), transformation.target())));
                named.addAll(ids(
                        ObjectKind.STORE,
                        transformation.lookups().values().stream().map(LookupDefinition::store)));
                yield named;
            }
            case DtpDefinition dtp -> List.of(new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation()));
            case ChainDefinition chain -> ids(ObjectKind.DTP, chain.loads().stream());
        };
    }

    private static List<ObjectId> ids(ObjectKind kind, Stream<Name> names) {
        return names.map(name -> new ObjectId(kind, name)).toList();
    }
}
