package dev.loadstone.load;

import dev.loadstone.catalog.Catalog;
import dev.loadstone.load.errors.ErrorTable;
import dev.loadstone.model.Name;
import dev.loadstone.monitor.RequestLog;
import dev.loadstone.security.CurrentUser;
import dev.loadstone.security.audit.AuditAction;
import dev.loadstone.source.delta.DeltaLedger;
import dev.loadstone.sql.ConnectionSource;
import dev.loadstone.store.Publication;
import dev.loadstone.store.Rollback;
import dev.loadstone.store.StoreLocks;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Carries out an {@link Undoing}, in the caller's transaction. */
@Component
class Undoer {
    private final Catalog catalog;
    private final RequestLog requests;

    Undoer(Catalog catalog, RequestLog requests) {
        this.catalog = catalog;
        this.requests = requests;
    }

    /**
     * Locks the given stores and all that the undoing touches. It is found anew until it lies within the locks, since
     * until then a load can add to it.
     */
    Undoing lock(Connection connection, Set<Name> stores, ConnectionSource.Work<Undoing> find) throws SQLException {
        Set<Name> locked = new HashSet<>(stores);
        while (true) {
            StoreLocks.exclusive(connection, locked);
            Undoing undoing = find.run(connection);
            if (!locked.addAll(undoing.steps().stream()
                    .map(step -> step.publication().store())
                    .toList())) {
                return undoing;
            }
        }
    }

    void undo(Connection connection, Undoing undoing) throws SQLException {
        for (Undoing.Entry step : undoing.steps()) {
            Publication publication = step.publication();
            Rollback.undo(connection, catalog.model().store(publication.store()), publication);
            forget(connection, publication);
        }
    }

    /** For a publication whose rows are gone: makes its input due again and marks its request. */
    void forget(Connection connection, Publication publication) throws SQLException {
        if (!publication.isDeletion()) {
            DeltaLedger.forget(connection, publication.request());
            ErrorTable.undo(connection, publication.request());
            requests.change(publication.request(), request -> request.rollBack(CurrentUser.name()));
        }
        AuditAction.ROLL_BACK.record(
                connection,
                publication.store(),
                publication.isDeletion() ? "A deletion of rows" : "Request " + publication.request());
    }
}
