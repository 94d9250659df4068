package dev.loadstone.service.load.errors;

/** What removed a row from the error stack, other than a load or a discard. */
public enum Removal {
    ROLLBACK,
    CONTENT_DELETION,
    DTP_DELETION
}
