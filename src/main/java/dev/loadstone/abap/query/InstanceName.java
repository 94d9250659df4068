package dev.loadstone.abap.query;

/** Names one instance of a shared-memory area. */
public record InstanceName(String area, String instance) {

    public static final String DEFAULT = "$DEFAULT_INSTANCE$";

    @Override
    public String toString() {
        return instance.equals(DEFAULT) ? area : area + " (" + instance + ")";
    }
}
