package dev.loadstone.model.check;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.yaml.ParsedModel;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the drafts that must be activated along with some definitions. It is made anew for each question. */
public final class DraftNeeds {
    private final ModelChecker checker;
    private final Model active;
    private final Map<ObjectId, Definition> drafts = new TreeMap<>();
    private final Map<ObjectId, Set<ObjectId>> uses = new HashMap<>();

    /**
     * The drafts that go with the definitions, and the problems that remain with the needed ones.
     *
     * @param optional the other drafts of what the definitions use
     * @param problems with the needed drafts in the place of their active versions
     */
    public record Outcome(Set<ObjectId> needed, Set<ObjectId> optional, List<Problem> problems) {}

    private record Trial(Set<ObjectId> objects, List<Problem> problems) {
        /** A message may list names that depend on the drafts, so only the places are compared. */
        boolean addsNoProblemTo(Trial other) {
            return other.places().containsAll(places());
        }

        private Set<List<Object>> places() {
            return problems.stream()
                    .map(each -> List.<Object>of(each.code(), each.object(), each.where(), each.line(), each.column()))
                    .collect(Collectors.toSet());
        }
    }

    public DraftNeeds(ModelChecker checker, Model active, List<Definition> drafts) {
        this.checker = checker;
        this.active = active;
        drafts.forEach(draft -> this.drafts.put(draft.id(), draft));
    }

    /** A draft of a new object is needed as soon as it is named. A draft of an active one is needed if it mends a problem. */
    public Outcome of(List<Definition> definitions) {
        definitions.forEach(definition -> drafts.put(definition.id(), definition));
        List<ObjectId> chosen =
                definitions.stream().map(Definition::id).distinct().toList();
        if (drafts.size() == chosen.size()) {
            return new Outcome(Set.of(), Set.of(), checker.check(active, ParsedModel.of(definitions)));
        }
        Trial best = attempt(chosen, List.of());
        if (!best.problems().isEmpty()) {
            best = withHelp(chosen, best);
        }
        Set<ObjectId> needed = new TreeSet<>(best.objects());
        chosen.forEach(needed::remove);
        Set<ObjectId> optional = reachedFrom(best.objects(), id -> true);
        optional.removeAll(best.objects());
        return new Outcome(needed, optional, best.problems());
    }

    public List<ObjectId> draftsUsing(ObjectId used) {
        return drafts.keySet().stream()
                .filter(id -> !id.equals(used) && usesOf(id).contains(used))
                .toList();
    }

    /** Takes all related drafts, and then leaves out each that mends nothing. */
    private Trial withHelp(List<ObjectId> chosen, Trial alone) {
        List<ObjectId> helpers = relatedTo(alone.objects()).stream()
                .filter(id -> !chosen.contains(id) && active.find(id).isPresent())
                .toList();
        if (helpers.isEmpty()) {
            return alone;
        }
        Trial best = attempt(chosen, helpers);
        if (alone.addsNoProblemTo(best)) {
            return alone;
        }
        for (ObjectId helper : helpers.reversed()) {
            List<ObjectId> others =
                    helpers.stream().filter(id -> !id.equals(helper)).toList();
            Trial without = others.isEmpty() ? alone : attempt(chosen, others);
            if (without.addsNoProblemTo(best)) {
                helpers = others;
                best = without;
            }
        }
        return best;
    }

    private Trial attempt(List<ObjectId> chosen, List<ObjectId> helpers) {
        List<ObjectId> given = Stream.concat(chosen.stream(), helpers.stream()).toList();
        Set<ObjectId> objects = new LinkedHashSet<>(given);
        objects.addAll(reachedFrom(given, id -> active.find(id).isEmpty()));
        List<Definition> definitions = objects.stream()
                .map(id -> Objects.requireNonNull(drafts.get(id)))
                .toList();
        return new Trial(objects, checker.check(active, ParsedModel.of(definitions)));
    }

    /** The drafts of what the objects use and of what uses them, those drafts' own, and so on. */
    private Set<ObjectId> relatedTo(Set<ObjectId> objects) {
        Set<ObjectId> related = new TreeSet<>(objects);
        for (int known = 0; known < related.size(); ) {
            known = related.size();
            related.addAll(reachedFrom(related, id -> true));
            checker.usage().affectedBy(active, drafted(), related).stream()
                    .filter(drafts::containsKey)
                    .forEach(related::add);
        }
        return related;
    }

    /** The drafts that the objects use, directly or by way of other objects that pass the test. */
    private Set<ObjectId> reachedFrom(Collection<ObjectId> objects, Predicate<ObjectId> follows) {
        Set<ObjectId> reached = new TreeSet<>();
        Deque<ObjectId> open = new ArrayDeque<>(objects);
        while (!open.isEmpty()) {
            usesOf(open.pop()).stream().filter(follows).filter(reached::add).forEach(open::add);
        }
        reached.retainAll(drafts.keySet());
        return reached;
    }

    private Set<ObjectId> usesOf(ObjectId id) {
        return uses.computeIfAbsent(id, unknown -> {
            Definition draft = drafts.get(id);
            if (draft == null) {
                return active.find(id)
                        .<Set<ObjectId>>map(found -> checker.usage().uses(active, found))
                        .orElse(Set.of());
            }
            Set<ObjectId> used = new TreeSet<>(Usage.declared(draft));
            // A source and a store share their names, and the active one of the two is meant.
            used.removeIf(named -> active.find(named).isEmpty()
                    && named.kind().sharesNamespaceWith(ObjectKind.STORE)
                    && active.extractedFields(named.name()).isPresent());
            used.addAll(checker.usage().readRoutines(drafted(), draft).objects());
            return used;
        });
    }

    private Model drafted() {
        return active.with(drafts.values());
    }
}
