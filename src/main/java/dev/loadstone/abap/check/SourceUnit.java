package dev.loadstone.abap.check;

import dev.loadstone.abap.library.AreaClasses;
import dev.loadstone.abap.library.StandardLibrary;
import dev.loadstone.model.problem.Place;

/**
 * One text of ABAP in the model.
 *
 * @param where its place in its object, as problems name it
 */
public record SourceUnit(Origin origin, String object, Place where) {
    public enum Origin {
        /** What is being checked. */
        OWN,
        /** Another object that it uses, whose problems are not its own. */
        SOURCE,
        LIBRARY
    }

    /** As messages and figures of a load name it. */
    public Place whereInLoad() {
        return origin == Origin.LIBRARY ? Place.LIBRARY.child(object) : where;
    }

    boolean isBuiltIn() {
        return AreaClasses.isOne(object)
                || StandardLibrary.all().stream()
                        .anyMatch(library -> library.name().toString().equals(object));
    }
}
