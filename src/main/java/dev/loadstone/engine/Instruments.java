package dev.loadstone.engine;

import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.runtime.Routines;

/** Lets a simulation look between a package's routines and their surroundings. A load has none. */
public interface Instruments {
    Instruments NONE = new Instruments() {};

    default DataAccess around(DataAccess data) {
        return data;
    }

    default Routines around(Routines routines) {
        return routines;
    }
}
