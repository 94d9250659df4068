package dev.loadstone.model;

public class NotFound extends RuntimeException {
    public NotFound(String kind, Object name) {
        super("There is no " + kind + " " + name);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
