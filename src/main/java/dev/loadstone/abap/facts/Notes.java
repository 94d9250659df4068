package dev.loadstone.abap.facts;

import dev.loadstone.model.Name;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the analysis has seen one routine or rule do, in all its passes. */
final class Notes {
    /** The values that it compares, searches or sorts by. */
    final Set<Node> tested = new LinkedHashSet<>();

    /** The tests under which it fails, or reports an error. */
    final Set<Node> failures = new LinkedHashSet<>();

    /** The values that it gives back, and the tests for its rows' existence. */
    final Set<Node> results = new LinkedHashSet<>();

    /** The orders that it puts the package's rows in. */
    final Set<Node> orders = new LinkedHashSet<>();

    /** The values that it calculates or shows, whether or not they reach a result. */
    final Set<Node> shown = new LinkedHashSet<>();

    final Set<Name> writes = new LinkedHashSet<>();
    boolean skipsRows;
    boolean namesClock;

    List<Node> effects() {
        return Stream.of(tested, failures, results).flatMap(Set::stream).toList();
    }
}
