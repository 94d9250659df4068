package dev.loadstone.service.load.errors;

import java.time.Instant;

/**
 * Something that a user did to a row on the error stack.
 *
 * @param field the one that was corrected; empty if the row was discarded
 */
public record StackEdit(
        long request,
        int packageNumber,
        int record,
        String field,
        String oldText,
        String newText,
        String user,
        Instant at) {}
