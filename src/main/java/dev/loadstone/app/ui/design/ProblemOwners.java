package dev.loadstone.app.ui.design;

import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/** Tells which of the objects of one name a problem belongs to. */
final class ProblemOwners {
    private static final Set<Place> OF_TRANSFORMATIONS =
            Set.of(Place.SOURCE, Place.TARGET, Place.LOOKUPS, Place.RULES, Place.GROUPS);
    private static final Set<Place> OF_DTPS = Set.of(
            Place.of("transformation"),
            Place.of("package-size"),
            Place.of("workers"),
            Place.FILTER,
            Place.of("semantic-key"),
            Place.of("errors"));
    private static final Set<Place> OF_SOURCES_AND_STORES = Set.of(
            Place.FIELDS,
            Place.KEY,
            Place.OF,
            Place.INDEXES,
            Place.PARTITIONS,
            Place.of("time-dependent"),
            Place.of("file"),
            Place.of("table"),
            Place.of("appended"),
            Place.EXIT);

    private ProblemOwners() {}

    static boolean mayHave(ObjectKind kind, Problem problem) {
        Place part = problem.where().root();
        if (OF_TRANSFORMATIONS.contains(part) || RoutineKind.at(part).isPresent()) {
            return kind == ObjectKind.TRANSFORMATION;
        }
        if (OF_DTPS.contains(part)) {
            return kind == ObjectKind.DTP;
        }
        return !OF_SOURCES_AND_STORES.contains(part) || kind.sharesNamespaceWith(ObjectKind.STORE);
    }

    static String describe(Model model, Problem problem) {
        return find(model, problem)
                        .map(owner -> Formats.word(owner.kind()) + " ")
                        .orElse("")
                + problem.object();
    }

    static Optional<ObjectId> find(Model model, Problem problem) {
        return Arrays.stream(ObjectKind.values())
                .filter(kind -> mayHave(kind, problem))
                .map(kind -> new ObjectId(kind, Name.of(problem.object())))
                .filter(id -> model.find(id).isPresent())
                .findFirst();
    }
}
