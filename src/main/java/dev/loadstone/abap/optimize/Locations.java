package dev.loadstone.abap.optimize;

import dev.loadstone.abap.ir.Variable;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A set of locations in which a variable overlaps each of its components. */
final class Locations {
    private final Map<Variable, Set<Integer>> slots = new HashMap<>();
    private int size;

    void add(Location location) {
        size += slots.computeIfAbsent(location.variable(), unused -> new HashSet<>())
                        .add(location.slot())
                ? 1
                : 0;
    }

    void addAll(Collection<Location> locations) {
        locations.forEach(this::add);
    }

    boolean overlaps(@Nullable Location location) {
        Set<Integer> held = location == null ? null : slots.get(location.variable());
        return location != null
                && held != null
                && (location.slot() == Location.WHOLE
                        || held.contains(Location.WHOLE)
                        || held.contains(location.slot()));
    }

    boolean overlapsAny(Collection<Location> locations) {
        return locations.stream().anyMatch(this::overlaps);
    }

    int size() {
        return size;
    }
}
