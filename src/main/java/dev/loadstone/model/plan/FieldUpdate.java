package dev.loadstone.model.plan;

/** What activation does with a loaded value of one field. */
public enum FieldUpdate {
    OVERWRITE,
    SUM,
    MIN,
    MAX,
    /** The field has no rule: the stored value stays unless the loaded one is not initial. */
    KEEP_UNLESS_SET;

    /** Whether the stored value comes from all rows of a key, in whatever order. */
    public boolean aggregates() {
        return switch (this) {
            case SUM, MIN, MAX -> true;
            case OVERWRITE, KEEP_UNLESS_SET -> false;
        };
    }
}
