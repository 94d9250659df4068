package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.StackChange;
import dev.loadstone.service.load.errors.StackEvent;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of an error stack's history.
 *
 * @param id of the entry, which {@code request}, {@code package} and {@code record} stacked
 * @param byRequest the request that ran or was undone
 * @param nextId the entry as which the row failed again
 */
record StackEventReply(
        Instant at,
        String user,
        String event,
        String description,
        long id,
        long request,
        @JsonProperty("package") int packageNumber,
        int record,
        Map<String, String> row,
        String message,
        @Nullable CorrectionReply correction,
        @JsonProperty("by-request") @Nullable Long byRequest,
        @JsonProperty("next-id") @Nullable Long nextId) {
    static StackEventReply of(StackEvent event) {
        return switch (event.change()) {
            case StackChange.Corrected edit ->
                of(
                        event,
                        "corrected",
                        new CorrectionReply(edit.field(), edit.oldText(), edit.newText(), event.user(), event.at()),
                        null,
                        null);
            case StackChange.Discarded ignored -> of(event, "discarded", null, null, null);
            case StackChange.Loaded load -> of(event, "loaded", null, load.request(), null);
            case StackChange.FailedAgain again -> of(event, "failed-again", null, again.request(), again.entry());
            case StackChange.Replaced load -> of(event, "replaced", null, load.request(), null);
            case StackChange.Returned undone -> of(event, "returned", null, undone.request(), null);
            case StackChange.Removed removed ->
                switch (removed.cause()) {
                    case ROLLBACK -> of(event, "rolled-back", null, removed.request(), null);
                    case CONTENT_DELETION -> of(event, "content-deleted", null, removed.request(), null);
                    case DTP_DELETION -> of(event, "dtp-deleted", null, null, null);
                };
        };
    }

    private static StackEventReply of(
            StackEvent event,
            String word,
            @Nullable CorrectionReply correction,
            @Nullable Long byRequest,
            @Nullable Long nextId) {
        ErrorEntry entry = event.entry();
        return new StackEventReply(
                event.at(),
                event.user(),
                word,
                event.change().describe(),
                entry.id(),
                entry.request(),
                entry.packageNumber(),
                entry.record(),
                entry.row(),
                entry.message(),
                correction,
                byRequest,
                nextId);
    }
}
