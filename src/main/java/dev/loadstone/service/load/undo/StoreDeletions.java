package dev.loadstone.service.load.undo;

import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.undo.Deletion;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.platform.audit.AuditAction;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.load.errors.StackLineage;
import dev.loadstone.service.load.state.SharedTransaction;
import dev.loadstone.service.request.RequestLog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Service;

/** Deletes a store's content, or a selection of it, and keeps the deltas into and out of it right. */
@Service
@RequiresSupport
public class StoreDeletions {
    private final Catalog catalog;
    private final RequestLog requests;
    private final SharedTransaction transaction;
    private final UndoExecutor undoer;

    /**
     * What a deletion takes with it.
     *
     * @param ownRequests the store's requests, if all its content goes; their input is then due again
     * @param downstream what deltas have made of the rows; those deltas then read what is left
     */
    public record Preview(long rows, long ownRequests, UndoPlan downstream, LostInput lost) {}

    StoreDeletions(Catalog catalog, RequestLog requests, SharedTransaction transaction, UndoExecutor undoer) {
        this.catalog = catalog;
        this.requests = requests;
        this.transaction = transaction;
        this.undoer = undoer;
    }

    /** With no selections, for the whole content. */
    public Preview preview(Name store, Map<Name, Selection> selections) {
        return catalog.read(
                List.of(store),
                model -> transaction.run(connection ->
                        describe(connection, store, selections, downstream(connection, store, selections))));
    }

    /** Without cascade, a {@link Conflict} lists the downstream requests that hold the rows; so it does a loss that is not accepted. */
    public Preview delete(Name store, Map<Name, Selection> selections, boolean cascade, boolean acceptLoss) {
        return transaction.run(connection -> {
            UndoPlan downstream =
                    undoer.lock(connection, Set.of(store), locked -> downstream(locked, store, selections));
            if (!cascade && !downstream.isEmpty()) {
                throw new Conflict("Deltas have taken these rows of " + store + ": " + downstream
                        + ". A cascade takes them back too.");
            }
            Preview deleted = describe(connection, store, selections, downstream);
            deleted.lost().refuseUnless(acceptLoss);
            undoer.undo(connection, downstream);
            if (selections.isEmpty()) {
                clear(connection, catalog.model().store(store));
            } else {
                new Deletion(catalog.model().store(store), selections).publish(connection);
            }
            AuditAction.DELETE_ROWS.record(
                    connection,
                    store,
                    deleted.rows() + " rows"
                            + (selections.isEmpty() ? ", the whole content" : ", selected by " + selections.keySet()));
            return deleted;
        });
    }

    private void clear(Connection connection, StoreDefinition store) throws SQLException {
        List<Publication> publications = new ArrayList<>(Publications.of(connection, store.name()));
        Collections.reverse(publications);
        Deletion.clear(connection, store);
        for (Publication publication : publications) {
            undoer.forget(connection, publication);
        }
    }

    private UndoPlan downstream(Connection connection, Name store, Map<Name, Selection> selections)
            throws SQLException {
        Deletion deletion = new Deletion(catalog.model().store(store), selections);
        UndoDependencies dependencies = new UndoDependencies(connection, catalog.model(), requests);
        for (Publication publication : Publications.of(connection, store)) {
            boolean taken =
                    !DeltaLedger.takers(connection, store, publication.number()).isEmpty();
            if (taken && (selections.isEmpty() || deletion.leavesStale(connection, List.of(publication)))) {
                dependencies.addTakersOf(publication);
            }
        }
        return dependencies.closure();
    }

    private Preview describe(Connection connection, Name store, Map<Name, Selection> selections, UndoPlan downstream)
            throws SQLException {
        Deletion deletion = new Deletion(catalog.model().store(store), selections);
        List<Long> own = Publications.of(connection, store).stream()
                .filter(each -> !each.isDeletion())
                .map(Publication::request)
                .toList();
        LostInput lost = LostInput.ofRows(connection, own);
        // Only now is it worth a scan to find whose rows go.
        if (!lost.isEmpty()) {
            Set<Long> losing = new HashSet<>(deletion.requests(connection));
            losing.addAll(selections.isEmpty() ? StackLineage.waiting(connection, own) : List.of());
            lost = LostInput.ofRows(connection, losing);
        }
        return new Preview(deletion.count(connection), selections.isEmpty() ? own.size() : 0, downstream, lost);
    }
}
