package dev.loadstone.service.load.undo;

import dev.loadstone.data.store.table.Publication;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Publications that are taken back together.
 *
 * @param steps the newest first, which is the order in which they are taken back
 */
public record UndoPlan(List<Entry> steps) {

    /** The request is null where the publication is a deletion of rows, which then come back. */
    public record Entry(Publication publication, @Nullable RequestSummary request) {
        @Override
        public String toString() {
            return request == null
                    ? "the deletion of " + publication.changes().deleted() + " rows from " + publication.store()
                    : "request " + request.id() + " (" + request.dtp() + " into " + request.target() + ")";
        }
    }

    public boolean isEmpty() {
        return steps.isEmpty();
    }

    List<Long> requests() {
        return steps.stream()
                .map(Entry::publication)
                .filter(publication -> !publication.isDeletion())
                .map(Publication::request)
                .toList();
    }

    UndoPlan without(Publication publication) {
        return new UndoPlan(steps.stream()
                .filter(step -> !step.publication().equals(publication))
                .toList());
    }

    /** Names the first few. */
    @Override
    public String toString() {
        int named = 50;
        return steps.stream().limit(named).map(Entry::toString).collect(Collectors.joining(", "))
                + (steps.size() > named ? " and " + (steps.size() - named) + " more" : "");
    }
}
