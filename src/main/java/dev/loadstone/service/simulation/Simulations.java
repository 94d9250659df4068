package dev.loadstone.service.simulation;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.platform.security.RequiresSupport;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Simulating the update of one package. Nothing is stored, and no delta moves. */
@Service
@RequiresSupport
public class Simulations {
    private final SimulatedVersions versions;
    private final Sandboxes sandboxes;
    private final PackageFinder finder;

    Simulations(SimulatedVersions versions, Sandboxes sandboxes, PackageFinder finder) {
        this.versions = versions;
        this.sandboxes = sandboxes;
        this.finder = finder;
    }

    /** The filter is on source fields. The rows that pass it are numbered from 1. */
    public Simulation simulate(SimulationSetup setup, PackageChoice choice, Map<Name, Selection> filter) {
        return sandboxes.use(
                versions.prepare(setup),
                "a simulation",
                sandbox -> sandbox.simulate(
                        finder.find(sandbox, choice, filter, Probe.NONE), setup.pastErrors(), Probe.NONE));
    }

    /** Runs the rows of an earlier simulation, whatever has become of their source. */
    public Simulation repeat(SimulationSetup setup, PackageInput input) {
        return sandboxes.use(
                versions.prepare(setup),
                "a simulation",
                sandbox -> sandbox.simulate(input, setup.pastErrors(), Probe.NONE));
    }

    /** The objects whose code the setup runs, its transformation first. */
    public List<Definition> code(SimulationSetup setup) {
        return versions.code(setup);
    }

    public boolean hasDrafts(Name dtp) {
        return !versions.draftsFor(dtp).isEmpty();
    }
}
