package dev.loadstone.service.load.errors;

import dev.loadstone.model.value.InvalidValue;

/** Something that happened to a row on the error stack. */
public sealed interface StackChange {
    record Corrected(String field, String oldText, String newText) implements StackChange {}

    record Discarded() implements StackChange {}

    /** A load of the stack took it, and it did not come back. A routine may still have dropped it. */
    record Loaded(long request) implements StackChange {}

    /** A load of the stack took it, and put it back as a new entry, which the other components describe. */
    record FailedAgain(long request, long entry, int packageNumber, int record, boolean held, String message)
            implements StackChange {}

    /** A load with {@code repeat: replace} read its input again. */
    record Replaced(long request) implements StackChange {}

    /** It is back, because the request that had loaded or replaced it was rolled back. */
    record Returned(long request) implements StackChange {}

    /** The request is the one that was undone; for a deleted DTP, the row's own. */
    record Removed(Removal cause, long request) implements StackChange {}

    /** Without the user, and without a full stop. */
    default String describe() {
        return switch (this) {
            case Corrected edit ->
                edit.field() + " from " + InvalidValue.quote(edit.oldText()) + " to "
                        + InvalidValue.quote(edit.newText());
            case Discarded ignored -> "Discarded";
            case Loaded load -> "Loaded from the stack by request " + load.request();
            case FailedAgain again ->
                again.held()
                        ? "Held back again in request " + again.request()
                        : "Failed again in request " + again.request() + ": " + again.message();
            case Replaced load -> "Removed by request " + load.request() + ", which read its input again";
            case Returned undone -> "Put back by the rollback of request " + undone.request();
            case Removed removed ->
                switch (removed.cause()) {
                    case ROLLBACK -> "Removed by the rollback of request " + removed.request();
                    case CONTENT_DELETION -> "Removed with the content of its target";
                    case DTP_DELETION -> "Removed with its DTP";
                };
        };
    }
}
