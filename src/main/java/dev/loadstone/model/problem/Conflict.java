package dev.loadstone.model.problem;

/** Something that the present state does not allow, such as starting a DTP that is running. */
public class Conflict extends RuntimeException {
    public Conflict(String detail) {
        super(detail);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
