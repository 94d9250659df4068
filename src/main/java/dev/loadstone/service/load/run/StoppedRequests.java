package dev.loadstone.service.load.run;

import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.platform.database.Outage;
import dev.loadstone.platform.database.Retries;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.state.SharedTransaction;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.request.MessageLog;
import dev.loadstone.service.request.PackageLog;
import dev.loadstone.service.request.Request;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;

/** Ends requests that did not turn green, also those that a crash left behind, and clears up after them. */
@Component
public class StoppedRequests implements SmartInitializingSingleton {
    private static final Logger LOG = LoggerFactory.getLogger(StoppedRequests.class);
    private static final Duration RETRY_AFTER = Duration.ofSeconds(1);

    private final SharedTransaction transaction;
    private final RequestLog requests;

    StoppedRequests(SharedTransaction transaction, RequestLog requests) {
        this.transaction = transaction;
        this.requests = requests;
    }

    /** Only one server has the database, so whatever is running at its start has lost its server. */
    @Override
    public void afterSingletonsInstantiated() {
        LoadMessage message = LoadMessage.plain(
                "E", "The server ended during the load. Nothing was stored; the request can be resumed.");
        for (RequestSummary request : requests.unfinished()) {
            Retries.attempt("note when request " + request.id() + " lost its server", () -> pause(request.id()));
            record(request.id(), new StopSignal.Reason(RequestStatus.RED, message));
        }
    }

    private void pause(long id) {
        transaction.run(connection -> {
            Instant lastPackage = PackageLog.lastWork(connection, id).orElse(null);
            return requests.change(id, request -> request.pauseAfterCrash(lastPackage));
        });
    }

    /** Keeps trying while the database is away, so that no request stays running. */
    void record(long id, StopSignal.Reason reason) {
        String purpose = "record the end of request " + id;
        Retries.attempt(
                purpose,
                () -> Retries.untilDone(purpose, RETRY_AFTER, () -> {
                    recordOrFreeSpace(id, reason);
                    return true;
                }));
    }

    private void recordOrFreeSpace(long id, StopSignal.Reason reason) {
        try {
            recordOnce(id, reason);
        } catch (RuntimeException failure) {
            if (Outage.is(Outage.Cause.DISK_FULL, failure)) {
                freeSpace(id);
            }
            throw failure;
        }
    }

    public void recordOnce(long id, StopSignal.Reason reason) {
        transaction.run(connection -> requests.change(id, request -> stop(connection, request, reason)));
        if (!requests.canKeepPackages(id)) {
            discardPackages(id);
        }
    }

    /** The request's own rows may be what leaves no room to record its end. A resume finds them gone, and starts over. */
    private void freeSpace(long id) {
        try {
            transaction.run(connection -> {
                StoreWrite.discard(connection, id);
                return true;
            });
        } catch (RuntimeException failure) {
            LOG.debug("The rows of request {} cannot be discarded yet", id, failure);
        }
    }

    private static void stop(Connection connection, Request request, StopSignal.Reason reason) {
        // A commit may have gone through although its answer was lost.
        if (request.status().hasEnded()) {
            return;
        }
        long id = request.summary().id();
        try {
            PackageLog.cancelRunning(connection, id);
            MessageLog.add(connection, id, List.of(reason.message()));
            request.stop(reason.outcome(), PackageLog.sum(PackageLog.green(connection, id)));
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }

    /** Frees the space of a red or cancelled request's rows. No reader sees them, so a failure here harms nobody. */
    void discardPackages(long id) {
        try {
            transaction.run(connection -> {
                if (requests.change(id, Request::forgetPackages).status().isResumable()) {
                    StoreWrite.discard(connection, id);
                    ErrorTable.dropUnpublished(connection, id);
                }
                return true;
            });
        } catch (RuntimeException failure) {
            LOG.warn("The unpublished rows of request {} stay until its DTP runs again: {}", id, failure.getMessage());
        }
    }
}
