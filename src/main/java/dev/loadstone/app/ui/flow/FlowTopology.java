package dev.loadstone.app.ui.flow;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.value.Name;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sources, stores, areas and transformations, and the ways that rows and lookups take between them. */
final class FlowTopology {
    private final Model model;
    private final Set<Link> links = new LinkedHashSet<>();
    private final Map<ObjectId, List<ObjectId>> routineUses = new HashMap<>();

    private final Map<ObjectId, List<DtpDefinition>> dtps;

    record Link(ObjectId from, ObjectId to, boolean isLookup) {}

    /** The function gives the stores that an object's routines read. */
    FlowTopology(Model model, Function<ObjectId, List<ObjectId>> usesInRoutines) {
        this.model = model;
        dtps = model.all(DtpDefinition.class).stream().collect(Collectors.groupingBy(FlowTopology::nodeOf));
        for (Definition object : model.all()) {
            if (object.kind() == ObjectKind.AREA
                    || CodePart.of(object).stream()
                            .anyMatch(part -> !part.code().isBlank())) {
                routineUses.put(object.id(), usesInRoutines.apply(object.id()));
            }
        }
        for (Definition object : model.all()) {
            switch (object) {
                case StoreDefinition store -> store.members().forEach(member -> link(store(member), store.id(), false));
                case TransformationDefinition transformation -> {
                    link(holder(transformation.source()), transformation.id(), false);
                    link(transformation.id(), store(transformation.target()), false);
                    transformation
                            .lookups()
                            .values()
                            .forEach(lookup -> link(store(lookup.store()), transformation.id(), true));
                }
                case ConnectionDefinition ignored -> {}
                case LibraryDefinition ignored -> {}
                case AreaDefinition ignored -> {}
                case SourceDefinition ignored -> {}
                case DtpDefinition ignored -> {}
                case ChainDefinition ignored -> {}
            }
            routineUses.getOrDefault(object.id(), List.of()).forEach(used -> link(used, nodeOf(object), true));
        }
    }

    Model model() {
        return model;
    }

    Set<Link> links() {
        return links;
    }

    List<ObjectId> nodes() {
        return model.all().stream().map(Definition::id).filter(this::isNode).toList();
    }

    boolean isNode(ObjectId id) {
        boolean isDrawn = switch (id.kind()) {
            case SOURCE, STORE, AREA, TRANSFORMATION -> true;
            case CONNECTION, LIBRARY, DTP, CHAIN -> false;
        };
        return isDrawn && model.find(id).isPresent();
    }

    /** A DTP is shown on its transformation. */
    static ObjectId nodeOf(Definition object) {
        return object instanceof DtpDefinition dtp
                ? new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation())
                : object.id();
    }

    List<DtpDefinition> dtpsOf(ObjectId transformation) {
        return dtps.getOrDefault(transformation, List.of());
    }

    /** The objects whose routines read the store. */
    Set<ObjectId> selecting(ObjectId store) {
        return routineUses.entrySet().stream()
                .filter(uses -> uses.getValue().contains(store))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    /** The node, all that it depends on, and all that depends on it. */
    Set<ObjectId> flowOf(ObjectId node) {
        Set<ObjectId> flow = reach(node, Link::to, Link::from);
        flow.addAll(reach(node, Link::from, Link::to));
        return flow;
    }

    private Set<ObjectId> reach(ObjectId start, Function<Link, ObjectId> near, Function<Link, ObjectId> far) {
        Set<ObjectId> reached = new HashSet<>(Set.of(start));
        Deque<ObjectId> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            ObjectId next = waiting.remove();
            links.stream()
                    .filter(link -> near.apply(link).equals(next))
                    .map(far)
                    .filter(reached::add)
                    .forEach(waiting::add);
        }
        return reached;
    }

    private void link(ObjectId from, ObjectId to, boolean isLookup) {
        if (isNode(from) && isNode(to)) {
            links.add(new Link(from, to, isLookup));
        }
    }

    private ObjectId holder(Name name) {
        return model.findSource(name).map(Definition::id).orElse(store(name));
    }

    private static ObjectId store(Name name) {
        return new ObjectId(ObjectKind.STORE, name);
    }
}
