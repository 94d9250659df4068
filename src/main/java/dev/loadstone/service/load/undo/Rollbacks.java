package dev.loadstone.service.load.undo;

import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.write.HistoryExpiry;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.audit.AuditAction;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.state.SharedTransaction;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Service;

/** Takes green requests back, with all that builds on them, in one transaction; gives up red and cancelled ones. */
@Service
@RequiresSupport
public class Rollbacks {
    private final Catalog catalog;
    private final RequestLog requests;
    private final SharedTransaction transaction;
    private final UndoExecutor undoer;

    Rollbacks(Catalog catalog, RequestLog requests, SharedTransaction transaction, UndoExecutor undoer) {
        this.catalog = catalog;
        this.requests = requests;
        this.transaction = transaction;
        this.undoer = undoer;
    }

    /** What would be taken back besides the request itself. */
    public UndoPlan preview(long id) {
        if (requests.get(id).status().isResumable()) {
            return new UndoPlan(List.of());
        }
        return transaction.run(connection -> others(find(connection, id), id));
    }

    /** What the rollback, with all that builds on the request, would lose for good. */
    public LostInput previewLoss(long id) {
        if (requests.get(id).status().isResumable()) {
            return LostInput.NONE;
        }
        return transaction.run(connection -> LostInput.ofRollback(connection, catalog.model(), find(connection, id)));
    }

    /** A {@link Conflict} lists what builds on the request, without cascade, and what is lost, unless that is accepted. */
    public RequestSummary rollBack(long id, boolean cascade, boolean acceptLoss) {
        if (requests.get(id).status().isResumable()) {
            return giveUp(id);
        }
        return transaction.run(connection -> {
            UndoPlan undoing = undoer.lock(connection, Set.of(), locked -> find(locked, id));
            UndoPlan others = others(undoing, id);
            if (!cascade && !others.isEmpty()) {
                throw new Conflict("Request " + id + " cannot be rolled back alone, because these build on it: "
                        + others + ". A cascade takes them back too.");
            }
            LostInput.ofRollback(connection, catalog.model(), undoing).refuseUnless(acceptLoss);
            undoer.undo(connection, undoing);
            return requests.get(id);
        });
    }

    /**
     * The rollback of a red or cancelled request; a {@link Conflict} for any other. It has published nothing, so the
     * delta and the error stack stay as they are, and nothing builds on it.
     */
    public RequestSummary giveUp(long id) {
        return transaction.run(connection -> {
            // First, since the request's row lock decides between this and a resume.
            RequestSummary request = requests.change(id, stopped -> stopped.giveUp(CurrentUser.name()));
            StoreWrite.discard(connection, id);
            ErrorTable.undo(connection, id);
            AuditAction.ROLL_BACK.record(
                    connection, Name.ofId(request.target()), "Request " + id + ", which had stored nothing");
            return request;
        });
    }

    private UndoPlan find(Connection connection, long id) throws SQLException {
        RequestSummary request = requests.get(id);
        if (request.status() != RequestStatus.GREEN) {
            throw new Conflict(
                    "Request " + id + " is " + Words.of(request.status()) + ", so it cannot be rolled back.");
        }
        UndoDependencies dependencies = new UndoDependencies(connection, catalog.model(), requests);
        dependencies.add(Publications.ofRequest(connection, id)
                .orElseThrow(() -> new Conflict("What request " + id + " stored in " + request.target()
                        + " is no longer there to be rolled back.")));
        UndoPlan undoing = dependencies.closure();
        List<UndoPlan.Entry> steps = undoing.steps();
        // The oldest first, which is the request itself.
        for (int index = steps.size() - 1; index >= 0; index--) {
            HistoryExpiry.requireRetained(connection, steps.get(index).publication());
        }
        return undoing;
    }

    private static UndoPlan others(UndoPlan all, long id) {
        return new UndoPlan(all.steps().stream()
                .filter(step -> step.publication().request() != id)
                .toList());
    }
}
