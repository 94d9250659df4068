package dev.loadstone.service.load.undo;

import dev.loadstone.data.source.ReadAhead;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.delta.ReadLedger;
import dev.loadstone.data.store.contribution.Contributions;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.undo.Rollback;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds what builds on publications, within their store and downstream. Having been looked up is no dependency. */
final class UndoDependencies {
    private final Connection connection;
    private final Model model;
    private final RequestLog requests;
    private final SortedMap<Long, Publication> found = new TreeMap<>(Comparator.reverseOrder());
    private final Deque<Publication> unexplored = new ArrayDeque<>();

    UndoDependencies(Connection connection, Model model, RequestLog requests) {
        this.connection = connection;
        this.model = model;
        this.requests = requests;
    }

    void add(Publication publication) {
        if (found.putIfAbsent(publication.number(), publication) == null) {
            unexplored.add(publication);
        }
    }

    /** Adds the requests whose deltas took the publication. */
    void addTakersOf(Publication publication) throws SQLException {
        for (DeltaLedger.Taker taker : DeltaLedger.takers(connection, publication.store(), publication.number())) {
            addRequest(taker.requestId());
        }
    }

    /** What was added, and all that builds on it. */
    UndoPlan closure() throws SQLException {
        while (!unexplored.isEmpty()) {
            explore(unexplored.pop());
        }
        return new UndoPlan(found.values().stream()
                .map(publication -> new UndoPlan.Entry(
                        publication, publication.isDeletion() ? null : requests.get(publication.request())))
                .toList());
    }

    private void explore(Publication publication) throws SQLException {
        Rollback.dependents(connection, model.store(publication.store()), publication)
                .forEach(this::add);
        addTakersOf(publication);
        for (long id : new Contributions(model.store(publication.store())).buildingOn(connection, publication)) {
            addRequest(id);
        }
        if (publication.isDeletion()) {
            for (long id : new ReloadedRows(connection, model).after(publication)) {
                addRequest(id);
            }
            return;
        }
        RequestSummary request = requests.get(publication.request());
        List<Long> later = new ArrayList<>(DeltaLedger.buildingOn(connection, request.id()));
        later.addAll(ErrorTable.reloadsOf(connection, request.id()));
        later.addAll(ReadAhead.reliedOnBy(connection, request.id()));
        ReadLedger.replacerOf(connection, request.id()).ifPresent(later::add);
        if (request.settings().mode() == DtpDefinition.Mode.DELTA
                && request.settings().partition() == null
                && request.totals().rows().read() > 0) {
            // A partition reload read this request's input again, which is about to be due once more.
            requests.laterGreen(request).stream()
                    .filter(other -> other.settings().partition() != null)
                    .forEach(reload -> later.add(reload.id()));
            if (!request.settings().reloadsErrors()
                    && model.store(publication.store()).type().overwrites()) {
                later.addAll(stackedAfter(request, publication));
            }
        }
        for (long id : later) {
            addRequest(id);
        }
    }

    /** Were their rows to stay on the stack, this request's would be held behind them and overwrite them in the end. */
    private List<Long> stackedAfter(RequestSummary request, Publication publication) throws SQLException {
        return Publications.after(connection, publication.store(), publication.number()).stream()
                .filter(later -> !later.isDeletion())
                .map(later -> requests.get(later.request()))
                .filter(later -> later.dtp().equals(request.dtp())
                        && !later.settings().reloadsErrors()
                        && later.totals().rows().errors() > 0)
                .map(RequestSummary::id)
                .toList();
    }

    private void addRequest(long id) throws SQLException {
        Publications.ofRequest(connection, id).ifPresent(this::add);
    }
}
