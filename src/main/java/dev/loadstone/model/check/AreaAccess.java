package dev.loadstone.model.check;

import dev.loadstone.model.value.Name;
import java.util.Set;
import java.util.TreeSet;

/** The areas without a builder that code may read, and those that it may write. */
public record AreaAccess(Set<Name> read, Set<Name> written) {
    public static final AreaAccess NONE = new AreaAccess(Set.of(), Set.of());

    public AreaAccess and(AreaAccess more) {
        return new AreaAccess(union(read, more.read), union(written, more.written));
    }

    private static Set<Name> union(Set<Name> one, Set<Name> other) {
        Set<Name> both = new TreeSet<>(one);
        both.addAll(other);
        return both;
    }
}
