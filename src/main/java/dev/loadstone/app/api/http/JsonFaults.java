package dev.loadstone.app.api.http;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Says what is wrong with a JSON body in the caller's terms; the parser's own messages name Java classes. */
final class JsonFaults {
    private JsonFaults() {}

    static String describe(@Nullable Throwable fault) {
        if (fault instanceof UnrecognizedPropertyException unknown) {
            return "The body has the unknown member " + InvalidValue.quote(unknown.getPropertyName())
                    + ". Known are: "
                    + unknown.getKnownPropertyIds().stream()
                            .map(String::valueOf)
                            .sorted()
                            .collect(Collectors.joining(", "));
        }
        if (fault instanceof MismatchedInputException mismatch) {
            return member(mismatch) + " must be " + kind(mismatch.getTargetType());
        }
        if (fault instanceof InputCoercionException range) {
            return member(range) + " is out of range";
        }
        if (fault instanceof DatabindException || fault instanceof JacksonIOException) {
            return describe(fault.getCause());
        }
        if (fault instanceof StreamConstraintsException) {
            return "The body is too large or too deeply nested";
        }
        if (fault instanceof JacksonException syntax && syntax.getLocation() != null) {
            return "The body is not valid JSON at line " + syntax.getLocation().getLineNr() + ", column "
                    + syntax.getLocation().getColumnNr();
        }
        if (fault instanceof Refusal || fault instanceof InvalidValue) {
            return String.valueOf(fault.getMessage());
        }
        return "The body is missing or cannot be read";
    }

    static String kind(@Nullable Class<?> type) {
        Class<?> boxed = type == null ? Object.class : ClassUtils.resolvePrimitiveIfNecessary(type);
        if (Number.class.isAssignableFrom(boxed)) {
            return "a whole number";
        }
        if (boxed == Boolean.class) {
            return "true or false";
        }
        if (boxed == String.class) {
            return "text";
        }
        return Collection.class.isAssignableFrom(boxed) ? "a list" : "one JSON object";
    }

    private static String member(JacksonException fault) {
        return fault.getPath().isEmpty()
                ? "The body"
                : fault.getPath().stream()
                        .map(step ->
                                Objects.requireNonNullElse(step.getPropertyName(), String.valueOf(step.getIndex())))
                        .collect(Collectors.joining("."));
    }
}
