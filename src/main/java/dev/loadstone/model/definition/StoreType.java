package dev.loadstone.model.definition;

public enum StoreType {
    STANDARD,
    WRITE_OPTIMIZED,
    CUBE,
    MASTER,
    UNION;

    /** Whether a later row of a key replaces an earlier one, so that the order of rows matters. */
    public boolean overwrites() {
        return switch (this) {
            case STANDARD, MASTER -> true;
            case WRITE_OPTIMIZED, CUBE, UNION -> false;
        };
    }
}
