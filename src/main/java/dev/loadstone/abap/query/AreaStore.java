package dev.loadstone.abap.query;

import java.util.SortedSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The instances of shared-memory areas, as one worker sees them. For one thread. */
public interface AreaStore {

    /** The instance that a routine has written, if it is still valid. */
    @Nullable
    AreaContent find(InstanceName name);

    /** The instance of an area with a builder. One that others have built is taken only if it fits. */
    AreaContent findOrBuild(InstanceName name, Predicate<AreaContent> fits, Supplier<AreaContent> build);

    /** The names for which {@link #find} gives an instance. */
    SortedSet<String> written(String area);

    /**
     * Makes a routine's content the instance.
     *
     * @param outlivesLoad whether later loads may get it
     * @param base what it was copied from; if another load has replaced that since, nothing happens
     * @return false if nothing has happened
     */
    boolean commit(InstanceName name, AreaContent content, boolean outlivesLoad, @Nullable AreaContent base);

    /** Frees one instance of the area, or with null all. */
    void free(String area, @Nullable String instance);
}
