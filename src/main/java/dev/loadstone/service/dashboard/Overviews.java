package dev.loadstone.service.dashboard;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.state.WorkerSlots;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** Makes the {@link Overview}. It reads the ends of indexes only, so the length of the history does not matter. */
@Service
@RequiresViewer
public class Overviews {
    private final Catalog catalog;
    private final ChainMonitor chains;
    private final RequestMonitor monitor;
    private final WorkerSlots slots;
    private final ConnectionSource database;
    private final Freshness freshness = new Freshness();

    Overviews(
            Catalog catalog,
            ChainMonitor chains,
            RequestMonitor monitor,
            WorkerSlots slots,
            ConnectionSource database) {
        this.catalog = catalog;
        this.chains = chains;
        this.monitor = monitor;
        this.slots = slots;
        this.database = database;
    }

    public Overview current() {
        Model model = catalog.model();
        List<Readiness> readiness = chains.readiness().stream()
                .sorted(Comparator.comparing(Readiness::state))
                .toList();
        List<RequestSummary> unfinished = monitor.unfinished();
        return database.inTransaction(connection -> {
            ReportTransaction.begin(connection);
            Instant now = Instant.now();
            List<Overview.ActiveLoad> loads = new ArrayList<>();
            for (RequestSummary request : unfinished) {
                List<RunMeasures> earlier = new DtpHistory(Name.ofId(request.dtp()))
                        .latestUpTo(connection, new TimeSpan(now, now), RunAnomaly.RUNS_COMPARED).stream()
                                .filter(TrendRun::isComparable)
                                .map(TrendRun::measures)
                                .toList();
                loads.add(new Overview.ActiveLoad(
                        ObjectTitle.dtp(model, request.dtp()),
                        request,
                        new Forecast(request, slots.capacity(), earlier)
                                .end(now)
                                .orElse(null)));
            }
            List<Overview.OpenErrors> errors = openErrors(connection, model);
            return new Overview(now, readiness, loads, stores(connection, model, errors), errors);
        });
    }

    private List<Overview.StoreState> stores(Connection connection, Model model, List<Overview.OpenErrors> errors)
            throws SQLException {
        Map<Name, Instant> asOf = freshness.ofStores(connection, model);
        Map<Name, Overview.LastRequest> last = lastRequests(connection, model);
        return model.all(StoreDefinition.class).stream()
                .map(store -> {
                    List<Name> holders = store.type() == StoreType.UNION ? store.members() : List.of(store.name());
                    return new Overview.StoreState(
                            ObjectTitle.of(store),
                            asOf.get(store.name()),
                            holders.stream()
                                    .map(last::get)
                                    .filter(Objects::nonNull)
                                    .reduce(Overviews::moreUrgent)
                                    .orElse(null),
                            errors.stream()
                                    .filter(stack -> holders.contains(stack.target()))
                                    .mapToLong(Overview.OpenErrors::rows)
                                    .sum());
                })
                .sorted(Comparator.comparing((Overview.StoreState store) -> !store.hasFailed())
                        .thenComparing(store -> store.openErrors() == 0))
                .toList();
    }

    /** By store. A DTP that has got another target has not loaded that one yet. */
    private static Map<Name, Overview.LastRequest> lastRequests(Connection connection, Model model)
            throws SQLException {
        List<String> dtps = model.all(DtpDefinition.class).stream()
                .map(dtp -> dtp.name().id())
                .toList();
        return Jdbc.list(
                        connection,
                        """
                        SELECT last.* FROM unnest(?::text[], ?::text[]) given (dtp, target),
                        LATERAL (SELECT id, dtp, status, target FROM loadstone.request WHERE dtp = given.dtp ORDER BY id DESC LIMIT 1) last
                        WHERE last.target = given.target""",
                        row -> new Overview.LastRequest(
                                row.getLong("id"),
                                row.getString("dtp"),
                                RequestStatus.valueOf(row.getString("status"))),
                        dtps.toArray(String[]::new),
                        dtps.stream().map(dtp -> target(model, dtp).id()).toArray(String[]::new))
                .stream()
                .collect(Collectors.toMap(
                        request -> target(model, request.dtp()), request -> request, Overviews::moreUrgent));
    }

    private static Overview.LastRequest moreUrgent(Overview.LastRequest one, Overview.LastRequest other) {
        return Collections.max(
                List.of(one, other),
                Comparator.comparing((Overview.LastRequest request) ->
                                request.status().isResumable())
                        .thenComparing(request -> !request.status().hasEnded())
                        .thenComparingLong(Overview.LastRequest::id));
    }

    private static List<Overview.OpenErrors> openErrors(Connection connection, Model model) throws SQLException {
        return Jdbc.list(
                connection,
                """
                SELECT stack.dtp, target, stack.rows, ended_at
                FROM (SELECT dtp, count(*) AS rows, min(request) AS oldest FROM loadstone.error_row WHERE %s GROUP BY dtp) stack
                JOIN loadstone.request ON request.id = stack.oldest ORDER BY stack.rows DESC, stack.dtp""".formatted(ErrorTable.OPEN),
                row -> new Overview.OpenErrors(
                        ObjectTitle.dtp(model, row.getString("dtp")),
                        Name.ofId(row.getString("target")),
                        row.getLong("rows"),
                        RunHistory.instant(row, "ended_at")));
    }

    private static Name target(Model model, String dtp) {
        return model.transformation(model.dtp(Name.ofId(dtp)).transformation()).target();
    }
}
