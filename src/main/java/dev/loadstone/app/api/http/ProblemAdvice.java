package dev.loadstone.app.api.http;

import dev.loadstone.model.value.InvalidValue;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import org.springframework.web.util.DisconnectedClientHelper;

/** Answers whatever a controller throws, and whatever keeps a request from reaching one, with a problem. */
@RestControllerAdvice
class ProblemAdvice extends ResponseEntityExceptionHandler {

    @ExceptionHandler
    @Nullable
    ResponseEntity<Object> refuse(Exception failure) {
        boolean callerHasGone =
                failure instanceof IOException && DisconnectedClientHelper.isClientDisconnectedException(failure);
        return callerHasGone ? null : ProblemReplies.of(failure);
    }

    @Override
    protected ResponseEntity<Object> handleHttpMessageNotReadable(
            HttpMessageNotReadableException failure, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return ProblemReplies.reply(status, JsonFaults.describe(failure.getCause()));
    }

    @Override
    protected ResponseEntity<Object> handleHttpMediaTypeNotSupported(
            HttpMediaTypeNotSupportedException failure,
            HttpHeaders headers,
            HttpStatusCode status,
            WebRequest request) {
        return ProblemReplies.reply(
                status,
                "Set the header Content-Type to "
                        + failure.getSupportedMediaTypes().stream().findFirst().orElse(MediaType.APPLICATION_JSON));
    }

    @Override
    protected ResponseEntity<Object> handleTypeMismatch(
            TypeMismatchException failure, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return ProblemReplies.reply(
                status,
                failure.getPropertyName() + " must be " + JsonFaults.kind(failure.getRequiredType()) + ", not "
                        + InvalidValue.quote(String.valueOf(failure.getValue())));
    }

    @Override
    protected ResponseEntity<Object> handleNoResourceFoundException(
            NoResourceFoundException failure, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return ProblemReplies.reply(
                status, "There is no call " + failure.getHttpMethod() + " /" + failure.getResourcePath());
    }

    @Override
    protected ResponseEntity<Object> createResponseEntity(
            @Nullable Object body, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        if (body instanceof ProblemDetail problem) {
            problem.setType(ProblemReplies.TYPE);
        }
        return ProblemReplies.start(status).headers(headers).body(body);
    }
}
