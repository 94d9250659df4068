package dev.loadstone.abap.query;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps what is written to itself. It shows the instances of another store, if it has one, and never changes those. */
public final class PrivateAreaStore implements AreaStore {
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 8;

    private final @Nullable AreaStore outer;
    private final Map<InstanceName, AreaContent> own = new HashMap<>();
    private final Set<InstanceName> freed = new HashSet<>();
    private long bytes;

    public PrivateAreaStore(@Nullable AreaStore outer) {
        this.outer = outer;
    }

    /** What was written or built here, without asking the other store. */
    public @Nullable AreaContent own(InstanceName name) {
        return own.get(name);
    }

    @Override
    public @Nullable AreaContent find(InstanceName name) {
        return own.containsKey(name) || outer == null || freed.contains(name) ? own.get(name) : outer.find(name);
    }

    @Override
    public AreaContent findOrBuild(InstanceName name, Predicate<AreaContent> fits, Supplier<AreaContent> build) {
        AreaContent known = own.get(name);
        if (known != null) {
            return known;
        } else if (outer != null) {
            return outer.findOrBuild(name, fits, build);
        }
        AreaContent built = build.get();
        keep(name, built);
        return built;
    }

    @Override
    public SortedSet<String> written(String area) {
        SortedSet<String> names = new TreeSet<>(outer == null ? Set.<String>of() : outer.written(area));
        names.removeIf(instance -> freed.contains(new InstanceName(area, instance)));
        own.forEach((name, content) -> {
            if (name.area().equals(area) && !content.isBuilt()) {
                names.add(name.instance());
            }
        });
        return names;
    }

    @Override
    public boolean commit(InstanceName name, AreaContent content, boolean outlivesLoad, @Nullable AreaContent base) {
        keep(name, content);
        return true;
    }

    @Override
    public void free(String area, @Nullable String instance) {
        Predicate<InstanceName> meant = name ->
                name.area().equals(area) && (instance == null || name.instance().equals(instance));
        written(area).stream()
                .map(each -> new InstanceName(area, each))
                .filter(meant)
                .forEach(freed::add);
        own.keySet().removeIf(meant);
        bytes = own.values().stream().mapToLong(AreaContent::bytes).sum();
    }

    private void keep(InstanceName name, AreaContent content) {
        AreaContent old = own.get(name);
        long wanted = bytes + content.bytes() - (old == null ? 0 : old.bytes());
        if (wanted > MOST_BYTES) {
            throw new ReadFailure(
                    "The instances of areas need more than " + (MOST_BYTES >> 20) + " MB, at " + name + ".");
        }
        bytes = wanted;
        own.put(name, content);
    }
}
