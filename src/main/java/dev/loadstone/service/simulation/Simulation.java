package dev.loadstone.service.simulation;

import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.service.load.state.PreparedLoad;
import java.util.List;

/**
 * A package that was run and not stored.
 *
 * @param green whether a real load would get past this package
 */
public record Simulation(
        PreparedLoad load,
        PackageInput input,
        boolean green,
        PackageResult result,
        TargetEffect target,
        List<LoadMessage> messages) {}
