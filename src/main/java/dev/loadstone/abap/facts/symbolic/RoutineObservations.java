package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.model.value.Name;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the analysis has seen one routine or rule do, in all its passes. */
public final class RoutineObservations {
    /** The values that it compares, searches or sorts by. */
    public final Set<ValueNode> tested = new LinkedHashSet<>();

    /** The tests under which it fails, or reports an error. */
    public final Set<ValueNode> failures = new LinkedHashSet<>();

    /** The values that it gives back, and the tests for its rows' existence. */
    final Set<ValueNode> results = new LinkedHashSet<>();

    /** The orders that it puts the package's rows in. */
    public final Set<ValueNode> orders = new LinkedHashSet<>();

    /** The values that it calculates or shows, whether or not they reach a result. */
    public final Set<ValueNode> shown = new LinkedHashSet<>();

    public final Set<Name> writes = new LinkedHashSet<>();
    public boolean skipsRows;
    public boolean namesClock;

    public List<ValueNode> effects() {
        return Stream.of(tested, failures, results).flatMap(Set::stream).toList();
    }
}
