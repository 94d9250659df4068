package dev.loadstone.abap.type;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code REF TO} a data type, or to a class or interface. */
public record Reference(Type target, @Nullable ClassType objectClass) implements Type {
    public static final Reference TO_DATA = to(Generic.ANY);

    public static Reference to(Type target) {
        return new Reference(target, null);
    }

    public static Reference to(ClassType objectClass) {
        return new Reference(Internal.OPAQUE, objectClass);
    }

    @Override
    public Category category() {
        return Category.REFERENCE;
    }

    @Override
    public boolean isCompatibleWith(Type other) {
        return other instanceof Reference reference
                && target.isCompatibleWith(reference.target)
                && Objects.equals(objectClass, reference.objectClass);
    }

    @Override
    public String toString() {
        return "REF TO " + (objectClass == null ? target : objectClass);
    }
}
