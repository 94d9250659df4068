package dev.loadstone.service.load.errors;

import dev.loadstone.service.request.StoredJson;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One edit of a row on the error stack.
 *
 * @param entry the one that was edited; a row that fails again gets a new one
 */
public record Correction(long entry, String field, String oldText, String newText, String user, Instant at) {
    /** An aggregate over {@code error_correction c} that {@link #readAll} reads. */
    static final String AS_JSON = """
            json_agg(json_build_object('entry', c.error_row, 'field', c.field, 'oldText', c.old_text, 'newText', c.new_text,
                                       'user', c.corrected_by, 'at', c.corrected_at) ORDER BY c.id)""";

    static List<Correction> readAll(@Nullable String json) {
        return json == null ? List.of() : List.of(StoredJson.read(json, Correction[].class));
    }

    /** Both edits of a field as one. */
    Correction followedBy(Correction later) {
        return new Correction(later.entry, field, oldText, later.newText, later.user, later.at);
    }

    public String describe() {
        return new StackChange.Corrected(field, oldText, newText).describe();
    }
}
