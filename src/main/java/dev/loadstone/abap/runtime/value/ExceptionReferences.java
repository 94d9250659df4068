package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.ExceptionClass;
import dev.loadstone.abap.type.Internal;

/** Exceptions as the values of reference variables. */
public final class ExceptionReferences {
    private ExceptionReferences() {}

    public static Cell referenceTo(AbapException exception) {
        return Cell.of(exception, Internal.OPAQUE);
    }

    public static AbapException of(Cell reference) {
        if (!reference.isBound()) {
            throw new AbapException(ExceptionClass.NO_REFERENCE, "The reference to the exception is initial");
        }
        return (AbapException) reference.get();
    }

    /** {@code get_text( )}. */
    public static String textOf(Cell reference) {
        return of(reference).getMessage();
    }
}
