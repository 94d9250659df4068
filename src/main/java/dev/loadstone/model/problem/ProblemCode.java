package dev.loadstone.model.problem;

/** The kind of a problem. The API shows its word, which callers rely on: a released constant is never renamed. */
public enum ProblemCode {
    INVALID_YAML,
    UNKNOWN_KEY,
    MISSING,
    DUPLICATE,
    INVALID_NAME,
    INVALID_VALUE,
    UNKNOWN_NAME,
    TYPE_MISMATCH,
    NOT_ALLOWED,
    LIMIT_EXCEEDED,
    PASSWORD_IN_MODEL,
    CYCLE,
    SYNTAX,
    UNSUPPORTED,
    RUNTIME_ERROR,
    TEST_FAILED,
    STORED_ROWS,
    INVALID_FILE,
    REFUSED
}
