package dev.loadstone.service.simulation;

import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.engine.program.Instruments;

/** Watches or steers one run of a package. */
public interface Probe extends Instruments {
    Probe NONE = new Probe() {};

    default Budget budget() {
        return SimulatedPackageRun.BUDGET;
    }

    default boolean isCancelled() {
        return false;
    }

    /** Whether a past request's filter routines are to run once more, although what they selected then is known. */
    default boolean watchesFilter() {
        return false;
    }
}
