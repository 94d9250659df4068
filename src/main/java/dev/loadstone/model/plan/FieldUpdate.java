package dev.loadstone.model.plan;

/** What activation does with a loaded value of one field. */
public enum FieldUpdate {
    OVERWRITE,
    SUM,
    MIN,
    MAX,
    /** The field has no rule: the stored value stays unless the loaded one is not initial. */
    KEEP_UNLESS_SET
}
