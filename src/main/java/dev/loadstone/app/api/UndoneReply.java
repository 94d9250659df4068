package dev.loadstone.app.api;

import dev.loadstone.service.load.undo.UndoPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a cascade takes back.
 *
 * @param request null for a deletion of rows, which then come back
 */
record UndoneReply(@Nullable Long request, String store, String description) {

    static List<UndoneReply> of(UndoPlan undoing) {
        return undoing.steps().stream()
                .map(step -> new UndoneReply(
                        step.request() == null ? null : step.request().id(),
                        step.publication().store().id(),
                        step.toString()))
                .toList();
    }
}
