package dev.loadstone.service.load.run;

import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.PublishedChanges;
import dev.loadstone.data.store.table.StoreMaintenance;
import dev.loadstone.data.store.write.InboundRows;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.errors.OvertakenRows;
import dev.loadstone.service.load.history.RequestInput;
import dev.loadstone.service.load.history.Succession;
import dev.loadstone.service.load.history.SuccessionGuard;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.SharedTransaction;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.load.state.WorkerSlots;
import dev.loadstone.service.request.MessageLog;
import dev.loadstone.service.request.Request;
import dev.loadstone.service.request.RequestEvents;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.TargetChanges;
import java.sql.Connection;
import java.sql.SQLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Turns a request green: its rows, the delta, the error stack and its status change in one transaction. */
@Component
class RequestPublisher {
    private static final Logger LOG = LoggerFactory.getLogger(RequestPublisher.class);

    private final SharedTransaction transaction;
    private final LoadConnections connections;
    private final WorkerSlots slots;
    private final RequestLog requests;
    private final RequestEvents events;
    private final SuccessionGuard successions;
    private final SharedBuffers buffers;

    RequestPublisher(
            SharedTransaction transaction,
            LoadConnections connections,
            WorkerSlots slots,
            RequestLog requests,
            RequestEvents events,
            SuccessionGuard successions,
            SharedBuffers buffers) {
        this.buffers = buffers;
        this.successions = successions;
        this.transaction = transaction;
        this.connections = connections;
        this.slots = slots;
        this.requests = requests;
        this.events = events;
    }

    void publish(RunningRequest run, RequestInput input, OpenWrite write) {
        Figures totals = events.totals(run.id());
        long beforeFilter =
                input.extraction().rowsBeforeFilter().orElse(totals.rows().read());
        Figures figures = totals.afterFilterRemoved(
                Math.max(0, beforeFilter - totals.rows().read()));
        requests.change(run.id(), Request::beginPublishing);
        slots.take(run.signal());
        try {
            Publication publication = transaction.run(connection -> commit(connection, run, input, write, figures));
            maintainLater(run.load().target(), publication);
        } finally {
            slots.giveBack();
        }
    }

    private Publication commit(
            Connection connection, RunningRequest run, RequestInput input, OpenWrite write, Figures figures)
            throws SQLException {
        Publication publication;
        Succession succession;
        try (StopSignal.Watch watch = run.signal().watch(connection)) {
            keepSourceOrder(connection, run, input, write);
            succession = successions.reconsider(connection, run, input, write.store());
            publication = successions
                    .replacing(connection, run, succession, write.store())
                    .publish(
                            connection,
                            run.load().plan().updates(),
                            run.partition(),
                            run.load().program().images().contributions().settlement(run.dtp(), input.terms()));
        }
        input.extraction().recordDelta(connection);
        MessageLog.add(
                connection,
                run.id(),
                input.extraction().closingWarnings().stream()
                        .map(text -> LoadMessage.plain("W", text))
                        .toList());
        MessageLog.add(connection, run.id(), new FruitlessReads(run.load(), figures).warnings());
        successions.record(connection, run, input, succession, figures);
        if (!run.settings().reloadsErrors()) {
            ErrorTable.publish(connection, run.dtp(), run.id());
        }
        // Had the coordinator's session ended, its locks would have gone with it, and a store might have changed.
        Jdbc.execute(run.coordinator(), "SELECT");
        run.signal().check();
        // Before the commit, since whoever sees the request green must find them.
        buffers.publishInstances(run.id());
        PublishedChanges changes = publication.changes();
        requests.change(
                run.id(),
                request -> request.turnGreen(
                        figures,
                        publication.number(),
                        new TargetChanges(
                                changes.inserted(), changes.updated(), changes.deleted(), changes.unchanged())));
        return publication;
    }

    private static void keepSourceOrder(Connection connection, RunningRequest run, RequestInput input, OpenWrite write)
            throws SQLException {
        StoreDefinition target = run.load().target();
        if (!target.type().overwrites()) {
            return;
        }
        OvertakenRows overtaken =
                new OvertakenRows(run.dtp(), run.id(), run.load().plan(), new InboundRows(target, write.store()));
        if (run.settings().reloadsErrors()) {
            MessageLog.add(
                    connection,
                    run.id(),
                    overtaken.settleStack(connection, input.errors().holdsTargetKeys()));
        } else {
            overtaken.noteKeysOfLoad(connection);
        }
    }

    private void maintainLater(StoreDefinition store, Publication publication) {
        Thread.ofPlatform().name("statistics-" + store.name().id()).daemon().start(() -> {
            try {
                connections.inTransaction(connection -> {
                    StoreMaintenance.afterPublishing(connection, store, publication);
                    return true;
                });
            } catch (DatabaseFailure failure) {
                LOG.debug("The statistics of {} are left to autovacuum", store.name(), failure);
            }
        });
    }
}
