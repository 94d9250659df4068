package dev.loadstone.service.load.undo;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.store.table.Publication;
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
import dev.loadstone.service.load.errors.StackEffect;
import dev.loadstone.service.load.state.SharedTransaction;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.stereotype.Service;

/** Takes green requests and deletions back, with all that builds on them, in one transaction; gives up red and cancelled ones. */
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

    /** What the rollback would take with it. */
    public UndoPreview preview(long id) {
        return requests.get(id).status().isResumable()
                ? UndoPreview.NONE
                : preview(connection -> publicationOf(connection, id));
    }

    /** A {@link Conflict} lists what builds on the request, without cascade, and what is lost, unless that is accepted. */
    public RequestSummary rollBack(long id, boolean cascade, boolean acceptLoss) {
        if (requests.get(id).status().isResumable()) {
            return giveUp(id);
        }
        undo(connection -> publicationOf(connection, id), allowing("Request " + id, cascade, acceptLoss));
        return requests.get(id);
    }

    /** Rolls a green request back if that does just what the preview showed; otherwise a {@link Conflict}. */
    public void rollBack(long id, UndoPreview shown) {
        undo(connection -> publicationOf(connection, id), now -> now.requireAsShown(shown));
    }

    /** As {@link #preview(long)}, for a selective deletion. */
    public UndoPreview previewUndo(Name store, long deletion) {
        return preview(connection -> publicationOf(connection, store, deletion));
    }

    public UndoPreview undoDeletion(Name store, long deletion, boolean cascade, boolean acceptLoss) {
        return undo(
                connection -> publicationOf(connection, store, deletion),
                allowing("The deletion", cascade, acceptLoss));
    }

    public void undoDeletion(Name store, long deletion, UndoPreview shown) {
        undo(connection -> publicationOf(connection, store, deletion), now -> now.requireAsShown(shown));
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
            ErrorTable.dropUnpublished(connection, id);
            AuditAction.ROLL_BACK.record(
                    connection, Name.ofId(request.target()), "Request " + id + ", which had stored nothing");
            return request;
        });
    }

    private static Consumer<UndoPreview> allowing(String subject, boolean cascade, boolean acceptLoss) {
        return preview -> {
            if (!cascade && !preview.cascade().isEmpty()) {
                throw new Conflict(subject + " cannot be rolled back alone, because these build on it: "
                        + preview.cascade() + ". A cascade takes them back too.");
            }
            preview.lost().refuseUnless(acceptLoss);
        };
    }

    private UndoPreview preview(ConnectionSource.Work<Publication> subject) {
        return transaction.run(connection -> {
            Publication publication = subject.run(connection);
            return describe(connection, plan(connection, publication), publication);
        });
    }

    /** The consent is asked under the locks, and refuses by throwing. */
    private UndoPreview undo(ConnectionSource.Work<Publication> subject, Consumer<UndoPreview> consent) {
        return transaction.run(connection -> {
            UndoPlan undoing = undoer.lock(connection, Set.of(), locked -> plan(locked, subject.run(locked)));
            StackEffect.lock(connection, undoing.requests());
            UndoPreview preview = describe(connection, undoing, subject.run(connection));
            consent.accept(preview);
            undoer.undo(connection, undoing);
            return preview;
        });
    }

    private Publication publicationOf(Connection connection, long id) throws SQLException {
        RequestSummary request = requests.get(id);
        if (request.status() != RequestStatus.GREEN) {
            throw new Conflict(
                    "Request " + id + " is " + Words.of(request.status()) + ", so it cannot be rolled back.");
        }
        return Publications.ofRequest(connection, id)
                .orElseThrow(() -> new Conflict("What request " + id + " stored in " + request.target()
                        + " is no longer there to be rolled back."));
    }

    private Publication publicationOf(Connection connection, Name store, long id) throws SQLException {
        SelectiveDeletion deletion =
                DeletionLog.get(connection, catalog.model().store(store).name(), id);
        return Publications.withNumber(connection, id)
                .orElseThrow(() -> new Conflict(
                        deletion.undoneBy() == null
                                ? "The content of " + store
                                        + " has been deleted since, so this deletion cannot be undone."
                                : deletion.undoneBy() + " has already undone this deletion."));
    }

    private UndoPlan plan(Connection connection, Publication publication) throws SQLException {
        UndoDependencies dependencies = new UndoDependencies(connection, catalog.model(), requests);
        dependencies.add(publication);
        UndoPlan undoing = dependencies.closure();
        // The oldest first, which is the publication itself.
        for (UndoPlan.Entry step : undoing.steps().reversed()) {
            HistoryExpiry.requireRetained(connection, step.publication());
        }
        return undoing;
    }

    private UndoPreview describe(Connection connection, UndoPlan undoing, Publication subject) throws SQLException {
        return new UndoPreview(
                undoing.without(subject),
                LostInput.ofRollback(connection, catalog.model(), undoing),
                StackEffect.of(connection, undoing.requests()));
    }
}
