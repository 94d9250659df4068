package dev.loadstone.service.request;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.platform.security.Role;
import jakarta.persistence.EntityManager;
import jakarta.persistence.criteria.CriteriaBuilder;
import jakarta.persistence.criteria.CriteriaQuery;
import jakarta.persistence.criteria.Root;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** Requests and their figures, for everyone who is signed in. */
@Service
@RequiresViewer
public class RequestMonitor {
    private final RequestRepository requests;
    private final EntityManager entities;
    private final RequestEvents events;
    private final ConnectionSource database;

    RequestMonitor(
            RequestRepository requests, EntityManager entities, RequestEvents events, ConnectionSource database) {
        this.requests = requests;
        this.entities = entities;
        this.events = events;
        this.database = database;
    }

    public RequestSummary request(long id) {
        RequestSummary request = events.current(requests.require(id));
        if (request.status().hasEnded()) {
            events.awaitRelease(id);
        }
        return request;
    }

    /** The newest first. */
    public List<RequestSummary> requests(RequestFilter filter, long offset, int limit) {
        CriteriaBuilder criteria = entities.getCriteriaBuilder();
        CriteriaQuery<Request> query = criteria.createQuery(Request.class);
        Root<Request> request = query.from(Request.class);
        query.where(filter.specification().toPredicate(request, query, criteria))
                .orderBy(criteria.desc(request.get("id")));
        return entities
                .createQuery(query)
                .setFirstResult((int) Math.min(offset, Integer.MAX_VALUE))
                .setMaxResults(limit)
                .getResultList()
                .stream()
                .map(events::current)
                .toList();
    }

    /** The DTPs that have requests, deleted ones included. */
    public List<Name> dtps() {
        return requests.findDtps().stream().map(Name::ofId).toList();
    }

    /** Those that are queued or running, the oldest first. */
    public List<RequestSummary> unfinished() {
        return requests.findByStatusIn(List.of(RequestStatus.QUEUED, RequestStatus.RUNNING)).stream()
                .map(events::current)
                .sorted(Comparator.comparingLong(RequestSummary::id))
                .toList();
    }

    public long count(RequestFilter filter) {
        return requests.count(filter.specification());
    }

    public Optional<RequestSummary> latest(Name dtp) {
        return requests.findFirstByDtpOrderByIdDesc(dtp.id()).map(events::current);
    }

    /** The status of each DTP's last request, in one query. A DTP that has never run is left out. */
    public Map<Name, RequestStatus> latestStatuses(List<Name> dtps) {
        String[] ids = dtps.stream().map(Name::id).toArray(String[]::new);
        return database
                .inTransaction(connection -> Jdbc.list(
                        connection,
                        """
                SELECT name, status FROM unnest(?::text[]) name,
                LATERAL (SELECT status FROM loadstone.request WHERE dtp = name ORDER BY id DESC LIMIT 1) latest""",
                        row -> Map.entry(
                                Name.ofId(row.getString("name")), RequestStatus.valueOf(row.getString("status"))),
                        (Object) ids))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** In the order of their numbers. */
    public List<PackageSummary> packages(long request, long offset, int limit) {
        return database.inTransaction(connection -> PackageLog.page(connection, request, offset, limit));
    }

    /** The error that ended a red request: the last one recorded, since those of green packages went to the stack. */
    public Optional<LoadMessage> whyStopped(long request) {
        return database.inTransaction(connection -> MessageLog.lastError(connection, request))
                .map(message -> CurrentUser.has(Role.SUPPORT) ? message : message.withoutRowData());
    }

    /** For a viewer, without any text that may quote a row. */
    public List<LoadMessage> messages(long request) {
        List<LoadMessage> messages = database.inTransaction(connection -> MessageLog.of(connection, request));
        return CurrentUser.has(Role.SUPPORT)
                ? messages
                : messages.stream().map(LoadMessage::withoutRowData).toList();
    }
}
