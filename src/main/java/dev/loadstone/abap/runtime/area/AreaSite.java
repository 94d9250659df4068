package dev.loadstone.abap.runtime.area;

import dev.loadstone.abap.runtime.host.RoutineHost;
import java.time.ZonedDateTime;
import java.util.List;

/** One area, as a program uses it. The compiler completes it; workers only read it. */
public final class AreaSite {

    /** For how long a builder gives the same, going by the system fields and clocks that it reads. */
    public enum Validity {
        ALWAYS,
        DAY,
        LOAD
    }

    private final String name;
    private final String rootClass;
    private final boolean hasBuilder;
    private int builder;
    private Validity validity = Validity.ALWAYS;

    public AreaSite(String name, String rootClass, boolean hasBuilder) {
        this.name = name;
        this.rootClass = rootClass;
        this.hasBuilder = hasBuilder;
    }

    /** The number is the builder's in its program. */
    public void link(int number, Validity ofBuilder) {
        builder = number;
        validity = ofBuilder;
    }

    public String name() {
        return name;
    }

    public String rootClass() {
        return rootClass;
    }

    public boolean hasBuilder() {
        return hasBuilder;
    }

    public Validity validity() {
        return validity;
    }

    int builder() {
        return builder;
    }

    /** Loads for which this is equal get the same from the builder, as long as the stores stay. */
    List<Object> circumstances(RoutineHost host) {
        ZonedDateTime start = host.startedAt();
        return switch (validity) {
            case ALWAYS -> List.of();
            case DAY -> List.of(start.toLocalDate(), start.getZone(), start.getOffset());
            case LOAD -> List.of(start, host.user());
        };
    }
}
