package dev.loadstone.abap.query;

/** A division by zero or an overflow in a query. Unlike after a {@link ReadFailure}, the worker can go on reading. */
public final class CalculationFailure extends RuntimeException {
    public CalculationFailure(String text) {
        super(text, null, false, false);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
