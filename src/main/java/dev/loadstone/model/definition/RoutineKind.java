package dev.loadstone.model.definition;

import dev.loadstone.model.value.Words;

/** The routines that a transformation has apart from its rules. */
public enum RoutineKind {
    GLOBAL,
    GLOBAL_2,
    START,
    END,
    EXPERT;

    /** The key in YAML, and the {@code where} of problems and messages. */
    public String where() {
        return Words.of(this);
    }
}
