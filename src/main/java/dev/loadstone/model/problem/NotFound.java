package dev.loadstone.model.problem;

public class NotFound extends RuntimeException {
    public NotFound(String kind, Object name) {
        super("There is no " + kind + " " + name);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
