package dev.loadstone.app.ui.parts;

import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.platform.database.Outage;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.access.AccessDeniedException;

/** An exception as the user is told of it. */
public record Failure(String message, List<Problem> problems, boolean isDenial) {
    private static final Logger LOG = LoggerFactory.getLogger(Failure.class);

    /** Finds the cause that was written for users. Anything else is logged, and only named as unexpected. */
    public static Failure of(Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refusal refusal) {
                return new Failure(refusal.getMessage(), refusal.problems(), false);
            }
            if (cause instanceof Conflict || cause instanceof NotFound || cause instanceof InvalidValue) {
                return new Failure(String.valueOf(cause.getMessage()), List.of(), false);
            }
            if (cause instanceof AccessDeniedException) {
                return new Failure("Your role does not allow this.", List.of(), true);
            }
        }
        Outage outage = Outage.of(thrown).orElse(null);
        if (outage != null) {
            return new Failure(outage.message(), List.of(), false);
        }
        LOG.error("A screen met an unexpected failure", thrown);
        return new Failure("Something unexpected went wrong. The server's log has the details.", List.of(), false);
    }
}
