package dev.loadstone.model.check;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps an error from being reported again for each object that uses the faulty one. */
final class FollowUpErrorFilter {

    /** A fault in one of these leaves open which fields the object has. */
    private static final Set<Place> SHAPING_PARTS = Set.of(Place.TYPE, Place.FIELDS, Place.OF);

    private static final Set<Place> DTP_FIELD_PARTS = Set.of(Place.FILTER, Place.of("semantic-key"));

    private final Model model;
    private final Usage usage;
    private final Set<Name> unreadable = new HashSet<>();
    private final Set<ObjectId> unsound = new HashSet<>();
    private final Set<ObjectId> restingOnUnsound = new HashSet<>();
    private final Map<ObjectId, Set<Name>> faultyFields = new HashMap<>();

    FollowUpErrorFilter(Model model, Usage usage) {
        this.model = model;
        this.usage = usage;
    }

    void addUnreadable(Name name) {
        unreadable.add(name);
    }

    void add(Definition definition, List<Problem> problems) {
        ObjectId id = definition.id();
        Set<Name> fields = new HashSet<>();
        boolean hasFields = definition instanceof SourceDefinition || definition instanceof StoreDefinition;
        for (Problem problem : hasFields ? problems : List.<Problem>of()) {
            if (SHAPING_PARTS.contains(problem.where())) {
                unsound.add(id);
            } else {
                problem.where().nameBelow(Place.FIELDS).ifPresent(fields::add);
            }
        }
        Set<ObjectId> used = new HashSet<>(Usage.declared(definition));
        if ((!unsound.isEmpty() || !faultyFields.isEmpty()) && !namesUnsound(definition)) {
            used.addAll(usage.readRoutines(model, definition).objects());
        }
        for (ObjectId other : used) {
            fields.addAll(faultyFields.getOrDefault(other, Set.of()));
            if (!other.equals(id)
                    && (isUnsound(other)
                            || (unreadable.contains(other.name())
                                    && model.find(other).isEmpty()))) {
                restingOnUnsound.add(id);
            }
        }
        if (!fields.isEmpty()) {
            faultyFields.put(id, fields);
        }
    }

    boolean namesUnsound(Definition definition) {
        return Usage.declared(definition).stream().anyMatch(this::isUnsound);
    }

    boolean isUnsound(ObjectId id) {
        return unsound.contains(id) || restingOnUnsound.contains(id);
    }

    /** Whether the problem may be no more than the echo of another. */
    boolean isFollowUp(Definition definition, Problem problem) {
        Place part = problem.where().root();
        if (part.equals(Place.NAME) || part.equals(Place.FIELDS)) {
            return false;
        }
        if (Stream.concat(unreadable.stream(), unsound.stream().map(ObjectId::name))
                .anyMatch(store -> namesTableOf(problem, store))) {
            return true;
        }
        boolean needsFields = switch (definition.kind()) {
            case DTP -> DTP_FIELD_PARTS.contains(part);
            case SOURCE, CHAIN -> false;
            case CONNECTION, LIBRARY, AREA, STORE, TRANSFORMATION -> true;
        };
        if (restingOnUnsound.contains(definition.id())
                && (needsFields || unreadable.stream().anyMatch(name -> isAbout(problem, name)))) {
            return true;
        }
        return faultyFields.getOrDefault(definition.id(), Set.of()).stream().anyMatch(field -> isAbout(problem, field));
    }

    /** Which tables a store has depends on its type, so a routine may not find that of a faulty store. */
    private static boolean namesTableOf(Problem problem, Name store) {
        Pattern table = Pattern.compile("(?i)/bi[c0]/[a-z]" + Pattern.quote(store.id()) + "\\d{0,2}");
        return problem.subjects().stream()
                .anyMatch(subject -> table.matcher(subject.toString()).matches());
    }

    private static boolean isAbout(Problem problem, Name name) {
        return problem.subjects().contains(name)
                || problem.where().keys().contains(name.id())
                || problem.where().keys().contains(name.toString());
    }
}
