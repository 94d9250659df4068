package dev.loadstone.api;

import dev.loadstone.database.Outage;
import dev.loadstone.model.Conflict;
import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.NotFound;
import dev.loadstone.model.Problem;
import dev.loadstone.model.Refusal;
import dev.loadstone.model.Words;
import dev.loadstone.security.Role;
import dev.loadstone.security.TooManyAttempts;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.authorization.AuthorizationDeniedException;
import org.springframework.security.authorization.ExpressionAuthorizationDecision;
import org.springframework.security.core.AuthenticationException;

/** Turns failures into {@code application/problem+json}. */
final class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final Pattern ROLE_CHECK = Pattern.compile("hasRole\\('(\\w+)'\\)");

    private Problems() {}

    static ResponseEntity<Object> of(Exception failure) {
        if (failure instanceof Refusal refusal) {
            return unprocessable(refusal.getMessage(), refusal.problems());
        }
        if (failure instanceof InvalidValue invalid) {
            return unprocessable(invalid.getMessage(), List.of());
        }
        if (failure instanceof Conflict conflict) {
            return reply(HttpStatus.CONFLICT, conflict.getMessage());
        }
        if (failure instanceof NotFound notFound) {
            return reply(HttpStatus.NOT_FOUND, notFound.getMessage());
        }
        if (failure instanceof AccessDeniedException denied) {
            return reply(HttpStatus.FORBIDDEN, missingRole(denied));
        }
        if (failure instanceof TooManyAttempts throttled) {
            return start(HttpStatus.TOO_MANY_REQUESTS)
                    .header(HttpHeaders.RETRY_AFTER, Long.toString(throttled.waitSeconds()))
                    .body(ProblemDetail.forStatusAndDetail(HttpStatus.TOO_MANY_REQUESTS, throttled.getMessage()));
        }
        Outage outage = Outage.of(failure).orElse(null);
        if (outage != null) {
            LOG.warn(
                    "{} {}",
                    outage.message(),
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
            return reply(
                    outage.cause() == Outage.Cause.DISK_FULL
                            ? HttpStatus.INSUFFICIENT_STORAGE
                            : HttpStatus.SERVICE_UNAVAILABLE,
                    outage.message());
        }
        if (failure instanceof AuthenticationException wrong) {
            return signInNeeded(String.valueOf(wrong.getMessage()));
        }
        LOG.error("A call of the API failed", failure);
        return reply(HttpStatus.INTERNAL_SERVER_ERROR, "The server failed unexpectedly. Its log has the cause");
    }

    static ResponseEntity<Object> reply(HttpStatusCode status, String detail) {
        return start(status).body(ProblemDetail.forStatusAndDetail(status, detail));
    }

    static ResponseEntity<Object> signInNeeded(String detail) {
        return start(HttpStatus.UNAUTHORIZED)
                .header(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Loadstone\", charset=\"UTF-8\"", "Bearer")
                .body(ProblemDetail.forStatusAndDetail(HttpStatus.UNAUTHORIZED, detail));
    }

    /** The type is set here, so that a caller who accepts only YAML or events still learns the cause. */
    static ResponseEntity.BodyBuilder start(HttpStatusCode status) {
        return ResponseEntity.status(status).contentType(MediaType.APPLICATION_PROBLEM_JSON);
    }

    private static ResponseEntity<Object> unprocessable(String detail, List<Problem> problems) {
        ProblemDetail body = ProblemDetail.forStatusAndDetail(HttpStatus.UNPROCESSABLE_ENTITY, detail);
        body.setProperty("problems", problems.isEmpty() ? List.of(new Problem("", "", 1, 0, detail)) : problems);
        return start(HttpStatus.UNPROCESSABLE_ENTITY).body(body);
    }

    private static String missingRole(AccessDeniedException denied) {
        if (denied instanceof AuthorizationDeniedException annotated
                && annotated.getAuthorizationResult() instanceof ExpressionAuthorizationDecision decision) {
            Matcher role = ROLE_CHECK.matcher(decision.getExpression().getExpressionString());
            if (role.matches()) {
                return "This needs the role " + Words.of(Role.valueOf(role.group(1)));
            }
        }
        return String.valueOf(denied.getMessage());
    }
}
