package dev.loadstone.abap.type;

import dev.loadstone.model.value.Storage;

/** The type of an ABAP data object or expression. Its {@code toString} is how messages spell it. */
public sealed interface Type permits Scalar, Structure, TableType, Reference, Generic, Internal {
    /** One per class of type. Code that runs per value switches on it, because a pattern switch is slower. */
    enum Category {
        SCALAR,
        STRUCTURE,
        TABLE,
        REFERENCE,
        GENERIC,
        INTERNAL
    }

    Category category();

    /** How a row holds a value of this type. */
    default Storage storage() {
        return Storage.OBJECT;
    }

    /** Whether a value of the other type is one of this type as it stands; names of components do not count. */
    default boolean isCompatibleWith(Type other) {
        return equals(other);
    }

    /** Structures and tables are changed in place and copied on assignment; all other values are immutable. */
    default boolean isComposite() {
        return this instanceof Structure || this instanceof TableType;
    }

    default boolean is(Scalar.Kind kind) {
        return this instanceof Scalar scalar && scalar.kind() == kind;
    }
}
