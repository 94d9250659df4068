package dev.loadstone.service.advice;

public enum AdviceCode {
    SELECT_IN_LOOP,
    NESTED_LOOP,
    LINEAR_READ,
    UNGUARDED_FOR_ALL_ENTRIES,
    BINARY_SEARCH_UNSORTED,
    UNCHECKED_SUBRC,
    SELECT_STAR,
    MISSING_INDEX,
    UNUSED_INDEX,
    FILTER_EARLIER,
    PARTITION_CANDIDATE,
    PACKAGE_SIZE,
    WORKERS;

    /** Whether the code may give a wrong result, which matters more than any time. */
    public boolean endangersResult() {
        return switch (this) {
            case BINARY_SEARCH_UNSORTED, UNCHECKED_SUBRC, UNGUARDED_FOR_ALL_ENTRIES -> true;
            case SELECT_IN_LOOP,
                    NESTED_LOOP,
                    LINEAR_READ,
                    SELECT_STAR,
                    MISSING_INDEX,
                    UNUSED_INDEX,
                    FILTER_EARLIER,
                    PARTITION_CANDIDATE,
                    PACKAGE_SIZE,
                    WORKERS -> false;
        };
    }
}
