package dev.loadstone.service.request;

import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The executor's access to requests. It checks no role: screens and the API read through {@link RequestMonitor}. */
@Service
public class RequestLog {
    private final RequestRepository requests;
    private final RequestEvents events;

    RequestLog(RequestRepository requests, RequestEvents events) {
        this.requests = requests;
        this.events = events;
    }

    @Transactional
    public RequestSummary add(Request request) {
        RequestSummary added = requests.save(request).summary();
        events.announce(added.id());
        return added;
    }

    /** Changes the request under its row lock, in the caller's transaction if there is one. */
    @Transactional
    public RequestSummary change(long id, Consumer<Request> change) {
        Request request = requests.findLockedById(id).orElseThrow(() -> new NotFound("request", id));
        RequestStatus before = request.status();
        change.accept(request);
        if (!before.hasEnded() && request.status().hasEnded()) {
            events.announceEnd(request.summary());
        } else if (before != request.status() && request.status() == RequestStatus.ROLLED_BACK) {
            events.announceRollback(request.summary());
        }
        events.announce(id);
        return request.summary();
    }

    public RequestSummary get(long id) {
        return requests.require(id).summary();
    }

    public boolean hasFingerprint(long id, @Nullable String fingerprint) {
        return requests.require(id).hasFingerprint(fingerprint);
    }

    public List<RequestSummary> unfinished() {
        return requests.findByStatusIn(List.of(RequestStatus.QUEUED, RequestStatus.RUNNING)).stream()
                .map(Request::summary)
                .toList();
    }

    /** The DTP's red and cancelled requests whose written packages are kept for a resume. */
    public List<RequestSummary> withKeptPackages(Name dtp) {
        return requests
                .findByDtpAndStatusInAndHoldsPackagesTrue(dtp.id(), List.of(RequestStatus.RED, RequestStatus.CANCELLED))
                .stream()
                .map(Request::summary)
                .toList();
    }

    public boolean canKeepPackages(long id) {
        return requests.require(id).canKeepPackages();
    }

    /** The green requests of the same DTP that were made after this one. */
    public List<RequestSummary> laterGreen(RequestSummary request) {
        return requests.findByDtpAndStatusAndIdGreaterThan(request.dtp(), RequestStatus.GREEN, request.id()).stream()
                .map(Request::summary)
                .toList();
    }
}
