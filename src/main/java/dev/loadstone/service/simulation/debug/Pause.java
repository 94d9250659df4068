package dev.loadstone.service.simulation.debug;

import dev.loadstone.abap.debug.DataObject;
import dev.loadstone.model.problem.Place;
import java.util.List;

/**
 * Where the routines stand, with copies of their variables.
 *
 * @param calls the innermost first
 */
public record Pause(String reason, List<Call> calls, List<DataObject> globals, DataObject systemFields) {
    public record Call(String name, Place where, int line, List<DataObject> variables) {}
}
