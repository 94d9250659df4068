package dev.loadstone.engine.program;

import dev.loadstone.model.value.Name;
import java.io.Serializable;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one request may assume of the rows that its DTP loaded before.
 *
 * @param keeps whether it keeps what each source key contributes
 * @param replaces whether its rows may be later versions of rows that were loaded before
 * @param keptSince the last publication whose contributions are not known; 0 if all are
 * @param unknown why a row without a kept contribution cannot be worked out again; null if it can
 * @param readsAllImages whether before images come whatever the DTP's filter says
 * @param acceptsInexact whether the DTP says {@code before-images: bw}
 * @param negated the source's fields that are known to be negated in images that are not a change log's
 * @param unmarked whether the source holds such images without a RECORDMODE that tells them
 */
public record ImageTerms(
        boolean keeps,
        boolean replaces,
        long keptSince,
        @Nullable String unknown,
        boolean readsAllImages,
        boolean acceptsInexact,
        Set<Name> negated,
        boolean unmarked)
        implements Serializable {
    /** For rows that have no past, such as those of a test: each before image is worked out from its own values. */
    public static final ImageTerms WITHOUT_PAST = new ImageTerms(false, false, 0, null, false, true, Set.of(), false);

    public ImageTerms {
        negated = Set.copyOf(negated);
    }

    public ImageTerms accepting(boolean inexact) {
        return new ImageTerms(keeps, replaces, keptSince, unknown, readsAllImages, inexact, negated, unmarked);
    }

    /** Whether a source key without a kept contribution has none. */
    public boolean knowsAllRows() {
        return keeps && keptSince == 0;
    }
}
