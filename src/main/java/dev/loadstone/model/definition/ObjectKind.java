package dev.loadstone.model.definition;

/** In the order of an export: an object only uses kinds before it, or its own. */
public enum ObjectKind {
    CONNECTION,
    LIBRARY,
    AREA,
    SOURCE,
    STORE,
    TRANSFORMATION,
    DTP,
    CHAIN;

    public boolean sharesNamespaceWith(ObjectKind other) {
        return this == other || (holdsRows() && other.holdsRows());
    }

    private boolean holdsRows() {
        return switch (this) {
            case SOURCE, STORE -> true;
            case CONNECTION, LIBRARY, AREA, TRANSFORMATION, DTP, CHAIN -> false;
        };
    }
}
