package dev.loadstone.model.definition;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Words;
import java.util.Arrays;
import java.util.Optional;

/** The routines that a transformation has apart from its rules. */
public enum RoutineKind {
    GLOBAL,
    GLOBAL_2,
    START,
    END,
    EXPERT;

    @SuppressWarnings("ImmutableEnumChecker") // A place holds an unmodifiable list.
    private final Place where = Place.of(Words.of(this));

    /** The routine at that place, if it is one of these. */
    public static Optional<RoutineKind> at(Place place) {
        return Arrays.stream(values()).filter(kind -> kind.where.equals(place)).findFirst();
    }

    public Place where() {
        return where;
    }
}
