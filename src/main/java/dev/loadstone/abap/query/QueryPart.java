package dev.loadstone.abap.query;

import java.util.ArrayList;
import java.util.List;

/** A node of a query's tree. */
public interface QueryPart {
    default List<? extends QueryPart> parts() {
        return List.of();
    }

    /** The nodes of one class in this tree, subqueries included. */
    default <P> List<P> all(Class<P> type) {
        List<P> found = new ArrayList<>();
        if (type.isInstance(this)) {
            found.add(type.cast(this));
        }
        parts().forEach(part -> found.addAll(part.all(type)));
        return found;
    }

    /** Whether it means the same in every execution of its statement. */
    default boolean isFixed() {
        return all(Term.Parameter.class).isEmpty()
                && all(Criterion.InRanges.class).isEmpty()
                && all(TableSource.OfHost.class).isEmpty();
    }
}
