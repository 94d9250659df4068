package dev.loadstone.engine.figures;

/** The steps of a package, in their order. An expert routine counts as the rules. */
public enum PackageStep {
    EXTRACT,
    EXIT,
    START,
    LOOKUPS,
    RULES,
    END,
    WRITE
}
