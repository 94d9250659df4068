package dev.loadstone.abap.type;

import org.jspecify.annotations.Nullable;

/** {@code REF TO} a data type, or to an exception class. */
public record Reference(Type target, @Nullable ExceptionClass exception) implements Type {
    public static final Reference TO_DATA = to(Generic.ANY);

    public static Reference to(Type target) {
        return new Reference(target, null);
    }

    public static Reference to(ExceptionClass exception) {
        return new Reference(Internal.OPAQUE, exception);
    }

    @Override
    public Category category() {
        return Category.REFERENCE;
    }

    @Override
    public boolean isCompatibleWith(Type other) {
        return other instanceof Reference reference && target.isCompatibleWith(reference.target);
    }

    @Override
    public String toString() {
        return "REF TO " + (exception == null ? target : exception);
    }
}
