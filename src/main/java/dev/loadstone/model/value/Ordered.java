package dev.loadstone.model.value;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Definitions keep their parts in the author's order, which {@code Map.copyOf} would lose. */
public final class Ordered {
    private Ordered() {}

    public static <K, V> Map<K, V> copyOf(Map<K, V> map) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }
}
