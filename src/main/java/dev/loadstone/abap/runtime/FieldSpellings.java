package dev.loadstone.abap.runtime;

import java.util.Set;

/**
 * BW names a field {@code /BIC/ZFOO} or {@code ZFOO}, and the model does not say which. So a name that code gets as a
 * value is spelled as that code's own literals spell it.
 *
 * @param prefixed the literals that begin with the prefix
 */
public record FieldSpellings(Set<String> prefixed) {
    public static final String PREFIX = "/BIC/";

    String of(String id) {
        return prefixed.contains(PREFIX + id) ? PREFIX + id : id;
    }
}
