package dev.loadstone.service.load;

import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.audit.AuditAction;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.load.history.PartitionReloads;
import dev.loadstone.service.load.run.LoadRunner;
import dev.loadstone.service.load.state.ActiveLoads;
import dev.loadstone.service.load.state.SharedTransaction;
import dev.loadstone.service.request.Request;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/** Starting, cancelling and resuming loads. */
@Service
@RequiresSupport
public class Loads {
    private final Catalog catalog;
    private final ActiveLoads active;
    private final LoadRunner runner;
    private final RequestLog requests;
    private final SharedTransaction transaction;
    private final AbandonedRequests abandoned;
    private final RequestObstacles obstacles;

    Loads(
            Catalog catalog,
            ActiveLoads active,
            LoadRunner runner,
            RequestLog requests,
            SharedTransaction transaction,
            AbandonedRequests abandoned,
            RequestObstacles obstacles) {
        this.obstacles = obstacles;
        this.abandoned = abandoned;
        this.catalog = catalog;
        this.active = active;
        this.runner = runner;
        this.requests = requests;
        this.transaction = transaction;
    }

    /** Queues a request and returns at once. A {@link Conflict} says that the DTP is running. */
    public RequestSummary start(Name name, LoadOptions options) {
        return start(name, options, ZoneId.systemDefault());
    }

    /** As {@link #start(Name, LoadOptions)}, with the time zone of the load's date and time. */
    public RequestSummary start(Name name, LoadOptions options, ZoneId zone) {
        Model model = catalog.model();
        DtpDefinition dtp = model.dtp(name);
        RequestSettings settings = options.appliedTo(dtp, zone);
        runner.check(settings);
        Name partition = options.partition();
        if (partition != null) {
            transaction.run(connection -> {
                PartitionReloads.check(connection, model, dtp, partition);
                return true;
            });
        }
        abandoned.endAll();
        return active.launch(name, () -> audited(AuditAction.LOAD, () -> queue(name, settings)), runner::run);
    }

    /** The launch may have waited for a rename, so the model is read again. */
    private RequestSummary queue(Name dtp, RequestSettings settings) {
        Model model = catalog.model();
        return requests.add(
                new Request(dtp, model.transformation(model.dtp(dtp).transformation()), settings, CurrentUser.name()));
    }

    /** Starts a new request of the same kind and with the same settings. A {@link Conflict} says why the DTP cannot. */
    public RequestSummary runAgain(long id) {
        RequestSummary request = requests.get(id);
        refuse(obstacles.toRunAgain(request));
        RequestSettings settings = request.settings();
        return start(Name.ofId(request.dtp()), LoadOptions.of(settings), settings.zone());
    }

    /** Queues a red or cancelled request again, under its own number and with the model as it is now. */
    public RequestSummary resume(long id) {
        abandoned.endAll();
        RequestSummary request = requests.get(id);
        runner.check(request.settings());
        return active.launch(
                Name.ofId(request.dtp()), () -> audited(AuditAction.RESUME, () -> queueAgain(request)), runner::run);
    }

    private RequestSummary queueAgain(RequestSummary request) {
        if (request.status().isResumable()) {
            refuse(obstacles.toResume(request));
        }
        return requests.change(request.id(), Request::queueAgain);
    }

    private static void refuse(Optional<String> obstacle) {
        if (obstacle.isPresent()) {
            throw new Conflict(obstacle.get());
        }
    }

    /** Returns once the request has ended. */
    public RequestSummary cancel(long id) {
        abandoned.endAll();
        boolean wasActive = active.stop(
                id, RequestStatus.CANCELLED, "Cancelled by " + CurrentUser.name() + ". Nothing was stored.");
        RequestSummary request = requests.get(id);
        if (!wasActive || request.status() != RequestStatus.CANCELLED) {
            throw new Conflict(
                    "Request " + id + " has ended " + Words.of(request.status()) + ", so it cannot be cancelled.");
        }
        return audited(AuditAction.CANCEL, () -> request);
    }

    public RequestSummary awaitEnd(long id) {
        active.ending(id).join();
        return requests.get(id);
    }

    private RequestSummary audited(AuditAction action, Supplier<RequestSummary> work) {
        return transaction.run(connection -> {
            RequestSummary request = work.get();
            String partition = request.settings().partition();
            String reload = request.settings().reloadsErrors()
                    ? ", of the error stack"
                    : partition == null ? "" : ", of the partition " + partition;
            action.record(connection, Name.ofId(request.dtp()), "Request " + request.id() + reload);
            return request;
        });
    }
}
