package dev.loadstone.app.api.http;

import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.database.Outage;
import dev.loadstone.platform.security.Role;
import dev.loadstone.platform.security.TooManyAttempts;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
final class ProblemReplies {
    /** Every reply has this member, which Spring would leave out. */
    static final URI TYPE = URI.create("about:blank");

    private static final Logger LOG = LoggerFactory.getLogger(ProblemReplies.class);

    private ProblemReplies() {}

    static ResponseEntity<Object> of(Exception failure) {
        if (failure instanceof Refusal refusal) {
            return unprocessable(
                    refusal.getMessage(),
                    refusal.problems().isEmpty()
                            ? List.of(Problem.general(ProblemCode.REFUSED, refusal.getMessage()))
                            : refusal.problems());
        }
        if (failure instanceof InvalidValue invalid) {
            return unprocessable(
                    invalid.getMessage(), List.of(Problem.general(ProblemCode.INVALID_VALUE, invalid.getMessage())));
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
                    .body(body(HttpStatus.TOO_MANY_REQUESTS, throttled.getMessage()));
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
        return start(status).body(body(status, detail));
    }

    static ResponseEntity<Object> signInNeeded(String detail) {
        return start(HttpStatus.UNAUTHORIZED)
                .header(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Loadstone\", charset=\"UTF-8\"", "Bearer")
                .body(body(HttpStatus.UNAUTHORIZED, detail));
    }

    static ProblemDetail body(HttpStatusCode status, @Nullable String detail) {
        ProblemDetail body = ProblemDetail.forStatusAndDetail(status, detail);
        body.setType(TYPE);
        return body;
    }

    /** The type is set here, so that a caller who accepts only YAML or events still learns the cause. */
    static ResponseEntity.BodyBuilder start(HttpStatusCode status) {
        return ResponseEntity.status(status).contentType(MediaType.APPLICATION_PROBLEM_JSON);
    }

    private static ResponseEntity<Object> unprocessable(String detail, List<Problem> problems) {
        ProblemDetail body = body(HttpStatus.UNPROCESSABLE_CONTENT, detail);
        body.setTitle("Unprocessable Entity");
        body.setProperty("problems", problems.stream().map(ProblemReply::of).toList());
        return start(HttpStatus.UNPROCESSABLE_CONTENT).body(body);
    }

    private static String missingRole(AccessDeniedException denied) {
        if (denied instanceof AuthorizationDeniedException annotated
                && annotated.getAuthorizationResult() instanceof ExpressionAuthorizationDecision decision) {
            Optional<Role> role =
                    RoleAnnotations.checkedBy(decision.getExpression().getExpressionString());
            if (role.isPresent()) {
                return "This needs the role " + Words.of(role.get());
            }
        }
        return String.valueOf(denied.getMessage());
    }
}
