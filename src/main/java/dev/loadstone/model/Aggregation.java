package dev.loadstone.model;

/** How a loaded value meets the one that its key already has. */
public enum Aggregation {
    OVERWRITE,
    SUM,
    MIN,
    MAX
}
