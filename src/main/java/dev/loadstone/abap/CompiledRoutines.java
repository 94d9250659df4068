package dev.loadstone.abap;

import dev.loadstone.abap.debug.Inspector;
import dev.loadstone.abap.optimize.PackageWrites;
import dev.loadstone.abap.runtime.RoutineHost;
import dev.loadstone.abap.runtime.Routines;
import dev.loadstone.abap.runtime.StatementListener;
import dev.loadstone.abap.tree.Subprogram;
import dev.loadstone.model.Field;
import dev.loadstone.model.Name;
import dev.loadstone.model.Problem;
import dev.loadstone.model.RoutineKind;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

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

    /** Those of the source's or the target's fields that the exit or a start, end or expert routine may set. */
    public Set<Name> setByPackageRoutines(List<Field> fields) {
        List<Subprogram> routines = Stream.of(
                        EXIT, RoutineKind.START.where(), RoutineKind.END.where(), RoutineKind.EXPERT.where())
                .filter(entries::contains)
                .map(where -> code.entries().get(entries.indexOf(where)))
                .toList();
        return DeepStack.call(() -> PackageWrites.of(routines, fields));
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

    /** As {@link #newRoutines(RoutineHost)}, in a second build of the code that tells the listener of each statement. */
    public Routines newRoutines(RoutineHost host, Function<Inspector, StatementListener> listener) {
        return new WorkerRoutines(code.startListening(host, listener), entries, firstRule);
    }
}
