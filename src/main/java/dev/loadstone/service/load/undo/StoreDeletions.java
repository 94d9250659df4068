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
import dev.loadstone.service.load.errors.Removal;
import dev.loadstone.service.load.errors.StackEffect;
import dev.loadstone.service.load.errors.StackLineage;
import dev.loadstone.service.load.errors.StackMoves;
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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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
     * @param effects its cascade is what deltas have made of the rows; those deltas then read what is left
     */
    public record Preview(long rows, long ownRequests, UndoPreview effects) {}

    /** The id is that of a {@link SelectiveDeletion}, and null if the whole content went. */
    public record Outcome(Preview deleted, @Nullable Long id) {}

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
    public Outcome delete(Name store, Map<Name, Selection> selections, boolean cascade, boolean acceptLoss) {
        return deleteWithConsent(store, selections, now -> {
            if (!cascade && !now.effects().cascade().isEmpty()) {
                throw new Conflict("Deltas have taken these rows of " + store + ": "
                        + now.effects().cascade() + ". A cascade takes them back too.");
            }
            now.effects().lost().refuseUnless(acceptLoss);
        });
    }

    /** Deletes if that does just what the preview showed; otherwise a {@link Conflict}. */
    public Outcome delete(Name store, Map<Name, Selection> selections, Preview shown) {
        return deleteWithConsent(store, selections, now -> {
            now.effects().requireAsShown(shown.effects());
            if (!now.equals(shown)) {
                throw UndoPreview.outdated("The store has changed");
            }
        });
    }

    /** The store's selective deletions, the newest first. {@link Rollbacks} undoes them. */
    public List<SelectiveDeletion> list(Name store, long offset, int limit) {
        Name known = catalog.model().store(store).name();
        return transaction.run(connection -> DeletionLog.page(connection, known, offset, limit));
    }

    /** The consent is asked under the locks, and refuses by throwing. */
    private Outcome deleteWithConsent(Name store, Map<Name, Selection> selections, Consumer<Preview> consent) {
        return transaction.run(connection -> {
            UndoPlan downstream =
                    undoer.lock(connection, Set.of(store), locked -> downstream(locked, store, selections));
            StackEffect.lock(connection, undone(connection, store, selections, downstream));
            Preview deleted = describe(connection, store, selections, downstream);
            consent.accept(deleted);
            undoer.undo(connection, downstream);
            Long id = null;
            if (selections.isEmpty()) {
                clear(connection, catalog.model().store(store));
            } else {
                Publication deletion = new Deletion(catalog.model().store(store), selections).publish(connection);
                DeletionLog.add(connection, deletion, selections, deleted.rows());
                id = deletion.number();
            }
            AuditAction.DELETE_ROWS.record(
                    connection,
                    store,
                    deleted.rows() + " rows"
                            + (selections.isEmpty() ? ", the whole content" : ", selected by " + selections.keySet()));
            return new Outcome(deleted, id);
        });
    }

    private void clear(Connection connection, StoreDefinition store) throws SQLException {
        List<Publication> publications = new ArrayList<>(Publications.of(connection, store.name()));
        Collections.reverse(publications);
        StackMoves.undo(connection, requestsOf(connection, store.name()), Removal.CONTENT_DELETION);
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
        List<Long> own = requestsOf(connection, store);
        LostInput lost = LostInput.ofRows(connection, own);
        // Only now is it worth a scan to find whose rows go.
        if (!lost.isEmpty()) {
            Set<Long> losing = new HashSet<>(deletion.requests(connection));
            losing.addAll(selections.isEmpty() ? StackLineage.waiting(connection, own) : List.of());
            lost = LostInput.ofRows(connection, losing);
        }
        StackEffect stack = StackEffect.of(connection, undone(connection, store, selections, downstream));
        return new Preview(
                deletion.count(connection),
                selections.isEmpty() ? own.size() : 0,
                new UndoPreview(downstream, lost, stack));
    }

    /** The requests that count as rolled back afterwards. */
    private static List<Long> undone(
            Connection connection, Name store, Map<Name, Selection> selections, UndoPlan downstream)
            throws SQLException {
        List<Long> undone = new ArrayList<>(downstream.requests());
        if (selections.isEmpty()) {
            undone.addAll(requestsOf(connection, store));
        }
        return undone;
    }

    private static List<Long> requestsOf(Connection connection, Name store) throws SQLException {
        return Publications.of(connection, store).stream()
                .filter(each -> !each.isDeletion())
                .map(Publication::request)
                .toList();
    }
}
