package dev.loadstone.service.load.history;

import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.ReadAhead;
import dev.loadstone.data.source.delta.ReadLedger;
import dev.loadstone.data.source.delta.Reading;
import dev.loadstone.data.source.extract.Readings;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.StackEffect;
import dev.loadstone.service.load.errors.StackMoves;
import dev.loadstone.service.load.state.RequestNumbers;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.request.MessageLog;
import dev.loadstone.service.request.RequestLog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Keeps a request from doubling or losing what earlier ones loaded: before it writes, and as it is published. */
@Component
public class SuccessionGuard {
    private final RequestLog requests;
    private final LogicHistory history;

    SuccessionGuard(RequestLog requests, LogicHistory history) {
        this.requests = requests;
        this.history = history;
    }

    /** Throws a {@link Conflict} if the request must not run. */
    public Succession plan(RunningRequest run, ExtractionRequest wanted, Extraction extraction) throws SQLException {
        if (run.settings().reloadsErrors()) {
            return Succession.OF_STACK;
        }
        new PartitionCheck(run.coordinator(), run.load(), wanted, requests, history)
                .checkDelta(extraction.readAhead().values());
        return decide(
                run.coordinator(),
                run,
                wanted,
                Readings.of(run.coordinator(), wanted, extraction),
                run.load().addsUp());
    }

    private Succession decide(
            Connection connection, RunningRequest run, ExtractionRequest wanted, List<Reading> readings, boolean addsUp)
            throws SQLException {
        Set<Long> replaced =
                addsUp ? new Repetitions(connection, run, wanted, readings, requests, history).resolve() : Set.of();
        Name partition = run.partition();
        if (partition != null) {
            replaced = new PartitionCheck(connection, run.load(), wanted, requests, history)
                    .checkReload(partition, readings);
        } else if (!replaced.isEmpty()) {
            PartitionReloads.checkReplacement(connection, run.load(), replaced);
        }
        return new Succession(
                readings,
                replaced,
                Publications.last(connection, run.load().target().name()));
    }

    /** The write as it is to be published, with the rows of replaced requests giving way. */
    public StoreWrite replacing(Connection publishing, RunningRequest run, Succession succession, StoreWrite write)
            throws SQLException {
        return run.partition() == null && succession.replaced().isEmpty()
                ? write
                : write.replacing(ReadLedger.withReplaced(publishing, succession.replaced()));
    }

    /** Another DTP may have loaded the target since the snapshot, and only the rows tell whether they are additive images. */
    public Succession reconsider(Connection publishing, RunningRequest run, RequestInput input, StoreWrite write)
            throws SQLException {
        Succession planned = input.succession();
        Name target = run.load().target().name();
        Publications.lock(publishing, target);
        if (run.settings().reloadsErrors()) {
            return planned;
        }
        boolean addsByImages = !run.load().addsUp() && write.addsToStoredKeys(publishing);
        return addsByImages || Publications.last(publishing, target) > planned.seen()
                ? decide(
                        publishing,
                        run,
                        input.wanted(),
                        planned.readings(),
                        addsByImages || run.load().addsUp())
                : planned;
    }

    /** Once the request has its publication. */
    public void record(
            Connection publishing, RunningRequest run, RequestInput input, Succession succession, Figures figures)
            throws SQLException {
        Name partition = run.partition();
        boolean replaces = partition == null && !succession.replaced().isEmpty();
        if (replaces) {
            ReadLedger.replace(publishing, run.id(), succession.replaced());
            MessageLog.add(
                    publishing,
                    run.id(),
                    List.of(LoadMessage.plain(
                            "I", "It takes the place of " + RequestNumbers.name(succession.replaced()) + ".")));
        }
        if (!succession.replaced().isEmpty()) {
            settleStack(publishing, run, succession.replaced());
        }
        if (replaces || figures.rows().written() + figures.rows().errors() > 0) {
            ReadLedger.record(publishing, run.id(), succession.readings());
        }
        if (partition != null && input.wanted().scope() == ExtractionRequest.Scope.RELOAD) {
            ReadAhead.of(run.id(), run.load().target(), partition).record(publishing, input.wanted());
        }
        history.record(publishing, run);
    }

    /** The load has read its rows from the source, so what users did to them on the error stack is set aside. */
    private static void settleStack(Connection publishing, RunningRequest run, Set<Long> replaced) throws SQLException {
        StackEffect effect = StackEffect.of(publishing, replaced).ofReplacement();
        String text = "";
        if (run.partition() == null) {
            StackMoves.replace(publishing, run.id(), replaced);
            text = effect.describe();
        } else if (effect.voidsEdits()) {
            text = "Earlier rows of this DTP were corrected or discarded on the error stack. Those that belong to the"
                    + " partition are now as the source has them. The stack's History keeps the edits.";
        }
        if (!text.isEmpty()) {
            MessageLog.add(publishing, run.id(), List.of(LoadMessage.plain(effect.voidsEdits() ? "W" : "I", text)));
        }
    }
}
