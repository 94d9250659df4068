package dev.loadstone.abap.facts;

/** What becomes of a value when some source numbers are negated. */
enum Parity {
    /** It is 0, and so both stays and is negated. */
    ZERO,
    STAYS,
    NEGATED,
    UNKNOWN;

    /** For a sum of the two, or either of them. */
    Parity join(Parity other) {
        return this == other || other == ZERO ? this : this == ZERO ? other : UNKNOWN;
    }

    Parity times(Parity other) {
        if (this == UNKNOWN || other == UNKNOWN) {
            return UNKNOWN;
        }
        return this == ZERO || other == ZERO ? ZERO : this == other ? STAYS : NEGATED;
    }

    boolean fits(Parity wanted) {
        return this == wanted || this == ZERO;
    }
}
