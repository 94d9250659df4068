package dev.loadstone.service.load.errors;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A row on the error stack as users see it.
 *
 * @param corrections the oldest first, with those made before the row last failed
 */
public record StackRow(ErrorEntry entry, List<Correction> corrections) {
    /** Starts at 1, and rises with each change of a field. */
    public int version() {
        return 1 + correctionsSince(1).size();
    }

    public RowVersion asRead() {
        return new RowVersion(entry.id(), version());
    }

    List<Correction> correctionsSince(int version) {
        return corrections.stream()
                .filter(correction -> correction.entry() == entry.id())
                .skip(Math.max(0, version - 1L))
                .toList();
    }

    /** The fields that differ from the source's row, each with the source's text and with who changed it last. */
    public Map<String, Correction> correctedFields() {
        Map<String, Correction> fields = new LinkedHashMap<>();
        corrections.forEach(correction -> fields.merge(correction.field(), correction, Correction::followedBy));
        fields.values().removeIf(correction -> correction.oldText().equals(correction.newText()));
        return fields;
    }

    /** Whether it has been corrected since it last failed. */
    public boolean isCorrected() {
        return version() > 1 && !correctedFields().isEmpty();
    }
}
