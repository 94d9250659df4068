package dev.loadstone.abap;

import dev.loadstone.abap.generate.GeneratedProgram;
import dev.loadstone.abap.runtime.RoutineHost;
import dev.loadstone.abap.runtime.Routines;
import dev.loadstone.model.Name;
import dev.loadstone.model.Problem;
import java.util.List;
import java.util.Set;

/** The routines and formulas of one transformation. */
public final class CompiledRoutines {
    static final String EXIT = "exit";

    private final CheckedCode code;
    private final List<String> entries;
    private final int firstRule;

    /** The entries are named by their {@code where}; the coded rules are among them, in the plan's order. */
    CompiledRoutines(CheckedCode code, List<String> entries, int firstRule) {
        this.code = code;
        this.entries = List.copyOf(entries);
        this.firstRule = firstRule;
    }

    public List<Problem> problems() {
        return code.problems();
    }

    public Set<Name> storesRead() {
        return code.storesRead();
    }

    public CheckedCode code() {
        return code;
    }

    /**
     * The routines with data of their own, for one worker.
     *
     * @throws Refusal if there are problems
     */
    public Routines newRoutines(RoutineHost host) {
        return new WorkerRoutines(code.start(host), entries, firstRule);
    }

    /** As {@link #newRoutines(RoutineHost)}, with code that {@link CheckedCode#generate} made with a debugger's hooks. */
    public Routines newRoutines(RoutineHost host, GeneratedProgram hooked) {
        return new WorkerRoutines(code.start(host, hooked), entries, firstRule);
    }
}
