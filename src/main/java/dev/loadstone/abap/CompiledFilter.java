package dev.loadstone.abap;

import dev.loadstone.abap.debug.Inspector;
import dev.loadstone.abap.runtime.Execution;
import dev.loadstone.abap.runtime.host.FilterRanges;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.value.StatementListener;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Selection;
import java.util.List;
import java.util.function.Function;

/** A DTP's filter routine for one field. */
public record CompiledFilter(CheckedCode code, Field field) {
    /**
     * Runs it.
     *
     * @throws RoutineFailure if it fails, or fills {@code l_t_range} with what is no selection on the field
     */
    public Selection run(RoutineHost host) {
        return run(code.start(host));
    }

    /** As {@link #run(RoutineHost)}, in a second build of the code that tells the listener of each statement. */
    public Selection run(RoutineHost host, Function<Inspector, StatementListener> listener) {
        return run(code.startListening(host, listener));
    }

    private Selection run(Execution execution) {
        Place where = code.entries().get(0).where();
        List<Row> ranges = execution.runRoutine(0, where, List.of());
        try {
            return FilterRanges.toSelection(ranges, field);
        } catch (InvalidValue invalid) {
            throw new RoutineFailure(
                    RoutineFailure.Extent.REQUEST, where, 0, 0, "In l_t_range, " + invalid.getMessage());
        }
    }
}
