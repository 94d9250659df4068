package dev.loadstone.simulation;

import dev.loadstone.model.Definition;
import dev.loadstone.model.Name;
import dev.loadstone.model.Selection;
import dev.loadstone.security.RequiresSupport;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Simulating the update of one package. Nothing is stored, and no delta moves. */
@Service
@RequiresSupport
public class Simulations {
    private final Versions versions;
    private final Sandboxes sandboxes;
    private final PackageFinder finder;

    Simulations(Versions versions, Sandboxes sandboxes, PackageFinder finder) {
        this.versions = versions;
        this.sandboxes = sandboxes;
        this.finder = finder;
    }

    /** The filter is on source fields. The rows that pass it are numbered from 1. */
    public Simulation simulate(Setup setup, PackageChoice choice, Map<Name, Selection> filter) {
        return sandboxes.use(
                versions.prepare(setup),
                sandbox -> sandbox.simulate(
                        finder.find(sandbox, choice, filter, Probe.NONE), setup.pastErrors(), Probe.NONE));
    }

    /** Runs the rows of an earlier simulation, whatever has become of their source. */
    public Simulation repeat(Setup setup, PackageInput input) {
        return sandboxes.use(
                versions.prepare(setup), sandbox -> sandbox.simulate(input, setup.pastErrors(), Probe.NONE));
    }

    /** The objects whose code the setup runs, its transformation first. */
    public List<Definition> code(Setup setup) {
        return versions.code(setup);
    }

    public boolean hasDrafts(Name dtp) {
        return !versions.draftsFor(dtp).isEmpty();
    }
}
