package dev.loadstone.app.ui.monitor;

import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.service.load.undo.LostInput;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.request.TargetChanges;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** Says what the rollback of a request does to its target and its input. */
final class RollbackWording {
    private RollbackWording() {}

    /** For a green request. Only in a store that overwrites do all later requests go with it. */
    static String ofTarget(RequestSummary request, StoreType type) {
        TargetChanges changes = Objects.requireNonNull(request.changes());
        String store = request.target();
        if (changes.inserted() + changes.updated() + changes.deleted() == 0) {
            return "This request changed no row of " + store + ".";
        }
        StringJoiner steps = new StringJoiner(", ", "In " + store + ", the rollback ", ".");
        if (changes.inserted() > 0) {
            String added = "the " + Formats.count(changes.inserted(), "row") + " that this request added";
            steps.add(type == StoreType.CUBE ? "takes " + added + " out of the sums" : "removes " + added);
        }
        if (changes.updated() > 0) {
            steps.add("restores the earlier values of the " + Formats.count(changes.updated(), "row")
                    + " that it changed");
        }
        if (changes.deleted() > 0) {
            steps.add("brings back the " + Formats.count(changes.deleted(), "row") + " that it "
                    + (type.overwrites() ? "deleted" : "replaced"));
        }
        return steps + (type.overwrites() ? "" : " What other requests have added stays, unless they are listed here.");
    }

    /** For a green request; empty if there is nothing to say. */
    static String ofInput(RequestSummary request, boolean canRunAgain, LostInput lost) {
        RequestSettings settings = request.settings();
        boolean movedDelta = settings.mode() == DtpDefinition.Mode.DELTA
                && !settings.reloadsErrors()
                && settings.partition() == null;
        return movedDelta && canRunAgain && request.totals().rows().read() > 0
                ? "The next delta of " + request.dtp() + " reads its input again"
                        + (lost.isEmpty() ? "." : ", as far as that is still there.")
                : "";
    }

    /** For a red or cancelled request. */
    static List<String> ofGivingUp(RequestSummary request, boolean canResume) {
        List<String> sentences = new ArrayList<>(List.of(
                "It has stored nothing, so no store, delta or error stack changes.",
                "Rolling back gives it up for good: any packages kept for a resume are freed, it cannot be resumed,"
                        + " and it no longer counts as a failure."));
        if (canResume && request.settings().partition() == null) {
            sentences.add("No row is lost: whatever is still to be loaded waits for the next load of "
                    + (request.settings().reloadsErrors() ? "the error stack" : request.dtp()) + ".");
        }
        return sentences;
    }
}
