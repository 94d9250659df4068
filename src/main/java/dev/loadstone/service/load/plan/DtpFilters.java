package dev.loadstone.service.load.plan;

import dev.loadstone.engine.FilterRoutines;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.engine.program.Instruments;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.load.state.PreparedLoad;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** A DTP's filter as selections. Its routines run once per request, in the load's snapshot. */
@Component
public class DtpFilters {
    private final SharedBuffers buffers;

    DtpFilters(SharedBuffers buffers) {
        this.buffers = buffers;
    }

    public Map<Name, Selection> resolve(
            PreparedLoad load, Connection inSnapshot, RunContext context, Consumer<List<LoadMessage>> messages) {
        return resolve(load, inSnapshot, context, Instruments.NONE, messages);
    }

    public Map<Name, Selection> resolve(
            PreparedLoad load,
            Connection inSnapshot,
            RunContext context,
            Instruments instruments,
            Consumer<List<LoadMessage>> messages) {
        try (LoadReads reads = LoadReads.forRoutines(buffers, load.model())) {
            return FilterRoutines.resolve(
                    load.model(), load.dtp(), context, reads.forWorker(inSnapshot), instruments, messages);
        }
    }
}
