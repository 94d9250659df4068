package dev.loadstone.abap.runtime;

import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.runtime.value.Run;

/** The base of the generated class that holds a program's global variables and makes the frames of its procedures. */
public abstract class Globals {
    protected final Run run;

    protected Globals(Run run) {
        this.run = run;
    }

    /** A frame of the subprogram at that place of the program. */
    public abstract Frame newFrame(int subprogram);

    /** The builders of areas follow the entries, from this place on. */
    protected abstract int firstBuilder();

    /** Sets the variables that live as long as the worker. */
    protected abstract int beginWorker();

    /** Sets the variables that live for one package. */
    protected abstract int beginPackage();
}
