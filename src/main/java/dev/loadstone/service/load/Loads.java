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

    Loads(
            Catalog catalog,
            ActiveLoads active,
            LoadRunner runner,
            RequestLog requests,
            SharedTransaction transaction,
            AbandonedRequests abandoned) {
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
        Request request = new Request(name, model.transformation(dtp.transformation()), settings, CurrentUser.name());
        abandoned.endAll();
        return active.launch(name, () -> audited(AuditAction.LOAD, () -> requests.add(request)), runner::run);
    }

    /** Queues a red or cancelled request again, under its own number and with the model as it is now. */
    public RequestSummary resume(long id) {
        abandoned.endAll();
        RequestSummary request = requests.get(id);
        DtpDefinition dtp = catalog.model().dtp(Name.ofId(request.dtp()));
        runner.check(request.settings());
        return active.launch(
                dtp.name(), () -> audited(AuditAction.RESUME, () -> queueAgain(request, dtp)), runner::run);
    }

    private RequestSummary queueAgain(RequestSummary request, DtpDefinition dtp) {
        // A delta reads only what is due; a full read would load again what the later request has loaded.
        if (request.status().isResumable()
                && dtp.mode() == DtpDefinition.Mode.FULL
                && !requests.laterGreen(request).isEmpty()) {
            throw new Conflict("A later request of " + dtp.name() + " has loaded everything, so request " + request.id()
                    + " is not needed.");
        }
        return requests.change(request.id(), Request::queueAgain);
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
