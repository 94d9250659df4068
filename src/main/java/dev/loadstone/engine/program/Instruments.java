package dev.loadstone.engine.program;

import dev.loadstone.abap.CompiledFilter;
import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.value.Selection;

/** Lets a simulation look between a package's routines and their surroundings. A load has none. */
public interface Instruments {
    Instruments NONE = new Instruments() {};

    default DataAccess around(DataAccess data) {
        return data;
    }

    default Routines.CodedRule around(RulePlan plan, Routines.CodedRule rule) {
        return rule;
    }

    default Routines routines(LoadProgram program, RoutineHost host) {
        return program.newRoutines(host);
    }

    default Selection run(CompiledFilter filter, RoutineHost host) {
        return filter.run(host);
    }
}
