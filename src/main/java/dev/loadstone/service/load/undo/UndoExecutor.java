package dev.loadstone.service.load.undo;

import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.data.store.undo.Rollback;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.audit.AuditAction;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.load.errors.Removal;
import dev.loadstone.service.load.errors.StackMoves;
import dev.loadstone.service.request.RequestLog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Carries out an {@link UndoPlan}, in the caller's transaction. */
@Component
class UndoExecutor {
    private final Catalog catalog;
    private final RequestLog requests;

    UndoExecutor(Catalog catalog, RequestLog requests) {
        this.catalog = catalog;
        this.requests = requests;
    }

    /**
     * Locks the given stores and all that the undoing touches. It is found anew until it lies within the locks, since
     * until then a load can add to it.
     */
    UndoPlan lock(Connection connection, Set<Name> stores, ConnectionSource.Work<UndoPlan> find) throws SQLException {
        Set<Name> locked = new HashSet<>(stores);
        while (true) {
            StoreLocks.exclusive(connection, locked);
            UndoPlan undoing = find.run(connection);
            if (!locked.addAll(undoing.steps().stream()
                    .map(step -> step.publication().store())
                    .toList())) {
                return undoing;
            }
        }
    }

    void undo(Connection connection, UndoPlan undoing) throws SQLException {
        for (UndoPlan.Entry step : undoing.steps()) {
            Publication publication = step.publication();
            Rollback.undo(connection, catalog.model().store(publication.store()), publication);
            forget(connection, publication);
            if (publication.isDeletion()) {
                DeletionLog.markUndone(connection, publication);
            }
        }
        StackMoves.undo(connection, undoing.requests(), Removal.ROLLBACK);
    }

    /** For a publication whose rows are gone: makes its input due again and marks its request. */
    void forget(Connection connection, Publication publication) throws SQLException {
        if (!publication.isDeletion()) {
            DeltaLedger.forget(connection, publication.request());
            requests.change(publication.request(), request -> request.rollBack(CurrentUser.name()));
        }
        AuditAction.ROLL_BACK.record(
                connection,
                publication.store(),
                publication.isDeletion() ? "A deletion of rows" : "Request " + publication.request());
    }
}
