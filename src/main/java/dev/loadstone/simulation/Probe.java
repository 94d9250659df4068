package dev.loadstone.simulation;

import dev.loadstone.abap.runtime.Budget;
import dev.loadstone.engine.Instruments;
import dev.loadstone.engine.LoadProgram;
import dev.loadstone.load.run.PreparedLoad;

/** Watches or steers one run of a package. */
public interface Probe extends Instruments {
    Probe NONE = new Probe() {};

    /** The very program that loads run, unless the probe needs line hooks. */
    default LoadProgram program(PreparedLoad load) {
        return load.program();
    }

    default Budget budget() {
        return PackageRun.BUDGET;
    }

    default boolean isCancelled() {
        return false;
    }
}
