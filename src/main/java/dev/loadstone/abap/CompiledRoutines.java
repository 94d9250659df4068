package dev.loadstone.abap;

import dev.loadstone.abap.debug.Inspector;
import dev.loadstone.abap.facts.DataFlow;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.abap.runtime.value.StatementListener;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The routines and formulas of one transformation. */
public final class CompiledRoutines {

    private final TransformationPlan plan;
    private final CheckedCode code;
    private final List<Place> entries;
    private final int firstRule;
    private @Nullable LogicFacts facts;

    /** The entries are named by their {@code where}; the coded rules are among them, in the plan's order. */
    CompiledRoutines(TransformationPlan plan, CheckedCode code, List<Place> entries, int firstRule) {
        this.plan = plan;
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

    /** Worked out when first asked for. It says nothing of use about code that has problems. */
    public synchronized LogicFacts facts() {
        if (facts == null) {
            Map<Place, Subprogram> named = new LinkedHashMap<>();
            IntStream.range(0, entries.size())
                    .forEach(index ->
                            named.put(entries.get(index), code.entries().get(index)));
            facts = new LogicFacts(plan, DeepStack.call(() -> DataFlow.of(plan, code.program(), named)));
        }
        return facts;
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
