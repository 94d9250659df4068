package dev.loadstone.load.run;

import dev.loadstone.database.LoadConnections;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.load.SharedTransaction;
import dev.loadstone.load.errors.ErrorTable;
import dev.loadstone.load.errors.OvertakenRows;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.monitor.MessageLog;
import dev.loadstone.monitor.Request;
import dev.loadstone.monitor.RequestEvents;
import dev.loadstone.monitor.RequestLog;
import dev.loadstone.monitor.TargetChanges;
import dev.loadstone.sql.DatabaseFailure;
import dev.loadstone.sql.Jdbc;
import dev.loadstone.store.Changes;
import dev.loadstone.store.InboundRows;
import dev.loadstone.store.Publication;
import dev.loadstone.store.StoreMaintenance;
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
    private final Successions successions;

    RequestPublisher(
            SharedTransaction transaction,
            LoadConnections connections,
            WorkerSlots slots,
            RequestLog requests,
            RequestEvents events,
            Successions successions) {
        this.successions = successions;
        this.transaction = transaction;
        this.connections = connections;
        this.slots = slots;
        this.requests = requests;
        this.events = events;
    }

    void publish(Run run, Input input, OpenWrite write) {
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

    private Publication commit(Connection connection, Run run, Input input, OpenWrite write, Figures figures)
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
                            run.load().program().images().settlement(run.dtp(), input.terms()));
        }
        input.extraction().recordDelta(connection);
        MessageLog.add(
                connection,
                run.id(),
                input.extraction().closingWarnings().stream()
                        .map(text -> LoadMessage.plain("W", text))
                        .toList());
        successions.record(connection, run, input, succession, figures);
        if (!run.settings().reloadsErrors()) {
            ErrorTable.publish(connection, run.dtp(), run.id());
        }
        // Had the coordinator's session ended, its locks would have gone with it, and a store might have changed.
        Jdbc.execute(run.coordinator(), "SELECT");
        run.signal().check();
        Changes changes = publication.changes();
        requests.change(
                run.id(),
                request -> request.turnGreen(
                        figures,
                        publication.number(),
                        new TargetChanges(
                                changes.inserted(), changes.updated(), changes.deleted(), changes.unchanged())));
        return publication;
    }

    private static void keepSourceOrder(Connection connection, Run run, Input input, OpenWrite write)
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
        Thread maintenance = new Thread(
                () -> {
                    try {
                        connections.inTransaction(connection -> {
                            StoreMaintenance.afterPublishing(connection, store, publication);
                            return true;
                        });
                    } catch (DatabaseFailure failure) {
                        LOG.debug("The statistics of {} are left to autovacuum", store.name(), failure);
                    }
                },
                "statistics-" + store.name().id());
        maintenance.setDaemon(true);
        maintenance.start();
    }
}
