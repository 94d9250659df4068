package dev.loadstone.service.simulation;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.value.Name;
import java.util.List;

/**
 * What a simulation runs.
 *
 * @param drafts whether saved drafts of the transformation, its source's exit and libraries stand in for the active ones
 * @param edits unsaved objects, which stand in for both
 * @param pastErrors whether to go on after row errors even if the DTP would stop, to see them all
 */
public record SimulationSetup(Name dtp, boolean drafts, List<Definition> edits, boolean pastErrors) {
    public SimulationSetup {
        edits = List.copyOf(edits);
    }
}
