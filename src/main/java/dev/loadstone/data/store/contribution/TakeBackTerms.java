package dev.loadstone.data.store.contribution;

import dev.loadstone.model.value.Name;
import java.util.Map;
import java.util.Set;

/**
 * What publishing must know of the rows that a request takes back.
 *
 * @param sourceKeys the key of each source store, if the request keeps {@link Contributions}; otherwise empty
 * @param ownFields the fields that the request's transformation writes
 * @param complete whether every row that the DTP has loaded has its contribution
 * @param oneSourceKey whether each of the store's keys stands for one source key
 * @param acceptsInexact whether the DTP says {@code before-images: bw}
 */
public record TakeBackTerms(
        Name dtp,
        Map<Name, String> sourceKeys,
        Set<Name> ownFields,
        boolean complete,
        boolean oneSourceKey,
        boolean acceptsInexact) {
    /** Rows take effect as their record modes say. */
    public static final TakeBackTerms NONE =
            new TakeBackTerms(Name.of("$NONE"), Map.of(), Set.of(), false, true, false);

    public boolean keepsContributions() {
        return !sourceKeys.isEmpty();
    }
}
