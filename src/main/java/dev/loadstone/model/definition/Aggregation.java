package dev.loadstone.model.definition;

/** How a loaded value meets the one that its key already has. */
public enum Aggregation {
    OVERWRITE,
    SUM,
    MIN,
    MAX
}
