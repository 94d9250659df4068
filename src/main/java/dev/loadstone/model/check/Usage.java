package dev.loadstone.model.check;

import dev.loadstone.model.ChainDefinition;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.model.SourceDefinition;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.TransformationDefinition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Which objects use which. Routines are costly to read, so an answer is kept while what it rests on is unchanged. */
public final class Usage {
    private record Answer(Definition definition, List<Definition> used) {}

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
        Answer answer = undeclared.get(definition.id());
        if (answer == null || !answer.definition().equals(definition) || !isPartOf(model, answer.used())) {
            answer = new Answer(definition, readRoutines(model, definition));
            undeclared.put(definition.id(), answer);
        }
        return answer.used().stream().map(Definition::id).toList();
    }

    /** Keeps no answer, so it suits a model with faults, where a routine may name what does not exist yet. */
    List<Definition> readRoutines(Model model, Definition definition) {
        return checks.stream()
                .flatMap(check -> check.uses(model, definition).stream())
                .sorted()
                .distinct()
                .flatMap(id -> model.find(id).stream())
                .toList();
    }

    private static boolean isPartOf(Model model, List<Definition> definitions) {
        return definitions.stream().allMatch(each -> model.find(each.id()).equals(Optional.of(each)));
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

    public List<ObjectId> usersOf(Model model, ObjectId id) {
        return model.all().stream()
                .filter(definition -> uses(model, definition).contains(id))
                .map(Definition::id)
                .toList();
    }

    /** The users of any of the objects, their users, and so on. */
    public SortedSet<ObjectId> affectedBy(Model model, Collection<ObjectId> changed) {
        SortedSet<ObjectId> affected = new TreeSet<>();
        List<ObjectId> reached =
                changed.stream().filter(id -> model.find(id).isPresent()).toList();
        while (!reached.isEmpty()) {
            Set<ObjectId> last = Set.copyOf(reached);
            reached = model.all().stream()
                    .filter(definition -> !affected.contains(definition.id()))
                    .filter(definition -> !Collections.disjoint(uses(model, definition), last))
                    .map(Definition::id)
                    .toList();
            affected.addAll(reached);
        }
        return affected;
    }

    /** What the definition names, whether or not it exists. */
    static List<ObjectId> declared(Definition definition) {
        List<ObjectId> named = new ArrayList<>();
        if (definition instanceof SourceDefinition source
                && source.origin() instanceof SourceDefinition.TableOrigin table) {
            named.add(new ObjectId(ObjectKind.CONNECTION, table.connection()));
        } else if (definition instanceof StoreDefinition store) {
            store.members().forEach(member -> named.add(new ObjectId(ObjectKind.STORE, member)));
        } else if (definition instanceof TransformationDefinition transformation) {
            named.add(new ObjectId(ObjectKind.SOURCE, transformation.source()));
            named.add(new ObjectId(ObjectKind.STORE, transformation.source()));
            named.add(new ObjectId(ObjectKind.STORE, transformation.target()));
            transformation
                    .lookups()
                    .values()
                    .forEach(lookup -> named.add(new ObjectId(ObjectKind.STORE, lookup.store())));
        } else if (definition instanceof DtpDefinition dtp) {
            named.add(new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation()));
        } else if (definition instanceof ChainDefinition chain) {
            chain.loads().forEach(load -> named.add(new ObjectId(ObjectKind.DTP, load)));
        }
        return named;
    }
}
