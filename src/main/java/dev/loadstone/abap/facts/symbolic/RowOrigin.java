package dev.loadstone.abap.facts.symbolic;

/** The kinds of rows in a table, by how they relate to the source row that the analysis follows. */
enum RowOrigin implements Address.Selector {
    /** Rows that are data like any other, such as those that a SELECT read. */
    PLAIN,
    /** Rows that each stem from one source row, as those of a package do. */
    OWN,
    /** Rows that earlier source rows have added or changed. */
    EARLIER,
    /** The row that a loop over the package is at. */
    CURRENT,
    /** Rows added since that pass began, but for the last. */
    ADDED,
    /** The row added last, which a field symbol may go on filling. */
    LAST;

    /** Whether a search may find a row of another source row. */
    boolean isForeign() {
        return switch (this) {
            case OWN, EARLIER, CURRENT -> true;
            case PLAIN, ADDED, LAST -> false;
        };
    }
}
