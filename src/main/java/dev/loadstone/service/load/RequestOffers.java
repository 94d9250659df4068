package dev.loadstone.service.load;

import java.util.List;
import java.util.Set;

/**
 * What can be done with a request, given its status and today's model.
 *
 * @param obstacles why actions are missing that its status would allow, as sentences
 */
public record RequestOffers(Set<Action> actions, List<String> obstacles) {
    public enum Action {
        CANCEL,
        RESUME,
        ROLL_BACK,
        RUN_AGAIN,
        /** Simulating it and tracing a key. */
        INVESTIGATE,
        SHOW_TREND,
        OPEN_TARGET
    }

    public boolean has(Action action) {
        return actions.contains(action);
    }
}
