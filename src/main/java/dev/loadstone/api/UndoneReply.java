package dev.loadstone.api;

import dev.loadstone.load.Undoing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a cascade takes back.
 *
 * @param request null for a deletion of rows, which then come back
 */
record UndoneReply(@Nullable Long request, String store, String description) {

    static List<UndoneReply> of(Undoing undoing) {
        return undoing.steps().stream()
                .map(step -> new UndoneReply(
                        step.request() == null ? null : step.request().id(),
                        step.publication().store().id(),
                        step.toString()))
                .toList();
    }
}
