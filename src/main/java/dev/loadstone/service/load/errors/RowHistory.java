package dev.loadstone.service.load.errors;

import java.util.List;
import java.util.Optional;

/**
 * What has become of a row that a request put on the error stack.
 *
 * @param events the oldest first, through all loads of the stack in which it failed again
 */
public record RowHistory(ErrorEntry entry, List<StackEvent> events) {
    /** The last event that is no correction; empty if the row has only waited. */
    public Optional<StackEvent> lastMove() {
        return events.reversed().stream()
                .filter(event -> !(event.change() instanceof StackChange.Corrected))
                .findFirst();
    }

    /** Whether it is on the stack now, as this entry or as a later one. */
    public boolean isWaiting() {
        return lastMove().map(move -> leavesWaiting(move.change())).orElse(true);
    }

    private static boolean leavesWaiting(StackChange change) {
        return switch (change) {
            case StackChange.Corrected ignored -> true;
            case StackChange.FailedAgain ignored -> true;
            case StackChange.Returned ignored -> true;
            case StackChange.Discarded ignored -> false;
            case StackChange.Loaded ignored -> false;
            case StackChange.Replaced ignored -> false;
            case StackChange.Removed ignored -> false;
        };
    }
}
