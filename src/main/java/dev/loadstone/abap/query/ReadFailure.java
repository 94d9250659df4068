package dev.loadstone.abap.query;

/** A read of a store that could not be done, in the user's terms. The caller adds where it was asked for. */
public final class ReadFailure extends RuntimeException {
    public ReadFailure(String text) {
        super(text, null, false, false);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
