package dev.loadstone.model.check;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What cannot be relied on because of a fault that is already reported, so that it is not reported again. */
final class FollowUpErrorFilter {
    private static final String FIELD_PART = "fields.";
    /** A fault in one of these leaves open which fields the object has. */
    private static final Set<String> SHAPING_PARTS = Set.of("type", "fields", "of");

    private static final Set<String> DTP_FIELD_PARTS = Set.of("filter", "semantic-key");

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
            } else if (problem.where().startsWith(FIELD_PART)) {
                fields.add(Name.of(problem.where().substring(FIELD_PART.length())));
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
    boolean explain(Definition definition, Problem problem) {
        String part = problem.where().split("\\.", 2)[0];
        if (part.equals("name") || part.equals("fields")) {
            return false;
        }
        if (Stream.concat(unreadable.stream(), unsound.stream().map(ObjectId::name))
                .anyMatch(store -> namesTableOf(problem, store))) {
            return true;
        }
        boolean needsFields = switch (definition.kind()) {
            case DTP -> DTP_FIELD_PARTS.contains(part);
            case SOURCE, CHAIN -> false;
            case CONNECTION, LIBRARY, STORE, TRANSFORMATION -> true;
        };
        if (restingOnUnsound.contains(definition.id())
                && (needsFields || unreadable.stream().anyMatch(name -> mentions(problem, name)))) {
            return true;
        }
        return faultyFields.getOrDefault(definition.id(), Set.of()).stream()
                .anyMatch(field -> mentions(problem, field));
    }

    /** Which tables a store has depends on its type, so a routine may not find that of a faulty store. */
    private static boolean namesTableOf(Problem problem, Name store) {
        return Pattern.compile("(?i)/bi[c0]/[a-z]" + Pattern.quote(store.id()) + "\\d{0,2}\\b")
                .matcher(statement(problem))
                .find();
    }

    private static String statement(Problem problem) {
        return problem.message().split(" Did you mean ", 2)[0];
    }

    private static boolean mentions(Problem problem, Name name) {

        return Arrays.stream((problem.where() + " " + statement(problem)).split("[^\\w/]+"))
                .anyMatch(word -> word.equals(name.id()) || word.equals(name.toString()));
    }
}
