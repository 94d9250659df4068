package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Enumeration;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.value.InvalidValue;
import java.util.Objects;

/** Takes values into and out of enumerated types. */
public final class Enumerations {
    private Enumerations() {}

    /** CONV into the enumerated type, from its base type. */
    public static Object valueOf(Cell value, Scalar type) {
        Object given = value.as(type.base());
        return Objects.requireNonNull(type.enumeration()).values().stream()
                .filter(known -> Comparisons.compare(known, given, type) == 0)
                .findFirst()
                .orElseThrow(() -> new AbapException(
                        StandardExceptions.NO_ENUM_VALUE,
                        InvalidValue.quote(value.text().strip()) + " is no value of the enumeration " + type));
    }

    /** CONV into the base type. */
    public static Object baseOf(Cell value) {
        return value.get();
    }

    /** An enumerated value is shown by the name of its constant, any other as it is. */
    public static Cell shown(Cell value) {
        Enumeration enumeration = value.type() instanceof Scalar scalar ? scalar.enumeration() : null;
        return enumeration == null ? value : Cell.of(enumeration.nameOf(value.get()), Scalar.STRING);
    }
}
