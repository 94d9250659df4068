package dev.loadstone.service.chain;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Finds the steps of a run that are green, but have read what a rolled-back step wrote. */
@Component
class StaleSteps {
    private static final long NOT_YET = Long.MAX_VALUE;

    private final Catalog catalog;
    private final RequestLog requests;
    private final ConnectionSource database;

    /** @param unmended for each stale step whose rows would stay if it ran again, its request */
    private record Findings(Set<Name> stale, Map<Name, Long> unmended) {}

    StaleSteps(Catalog catalog, RequestLog requests, ConnectionSource database) {
        this.database = database;
        this.catalog = catalog;
        this.requests = requests;
    }

    /**
     * The steps that a restart must run again all the same.
     *
     * @throws Conflict if running one again would not replace what it has stored
     */
    Set<Name> of(ChainRun run, Model model, ChainOrder order) {
        Findings findings = find(run, model, order);
        if (!findings.unmended().isEmpty()) {
            throw new Conflict("A step of run " + run.id() + " was rolled back, and what later steps made from its rows"
                    + " would stay. Roll back "
                    + findings.unmended().entrySet().stream()
                            .map(step -> "request " + step.getValue() + " of " + step.getKey())
                            .collect(Collectors.joining(", "))
                    + " too, then restart. To keep their rows, run those DTPs by hand and start a new run.");
        }
        return findings.stale();
    }

    /** Refuses a step whose target holds what it made of rolled-back rows in an earlier run. A load by hand accepts those. */
    void refuseLeftovers(ChainRun run, Name load) {
        List<ChainRun> suspects = database.inTransaction(
                connection -> RunTable.select(connection, """
                chain = ? AND id < ? AND id IN (
                    SELECT run FROM loadstone.chain_step s JOIN loadstone.request r ON r.id = s.request
                    WHERE r.status = 'ROLLED_BACK' AND r.publication IS NOT NULL)
                AND id IN (
                    SELECT run FROM loadstone.chain_step s JOIN loadstone.request r ON r.id = s.request
                    WHERE r.dtp = ? AND r.status = 'GREEN' AND r.id > (
                        SELECT coalesce(max(id), 0) FROM loadstone.request manual
                        WHERE dtp = ? AND status = 'GREEN' AND is_regular
                        AND NOT EXISTS (SELECT FROM loadstone.chain_step WHERE request = manual.id)))""", run.chain(), run.id(), load.id(), load.id()));
        if (suspects.isEmpty()) {
            return;
        }
        Model model = catalog.model();
        ChainOrder order = new ChainOrder(model, catalog.checker().usage(), model.chain(Name.ofId(run.chain())));
        for (ChainRun earlier : suspects) {
            Long request = find(earlier, model, order).unmended().get(load);
            if (request != null) {
                throw new Refusal("A step of run " + earlier.id() + " was rolled back, and what " + load
                        + " made from its rows would stay. Roll back request " + request
                        + " too. To keep its rows, run " + load + " once by hand.");
            }
        }
    }

    private Findings find(ChainRun run, Model model, ChainOrder order) {
        Map<String, ChainStep> steps = run.steps().stream().collect(Collectors.toMap(ChainStep::dtp, step -> step));
        // For each store whose rows are loaded anew, the request that has done so.
        Map<Name, Long> reloads = new HashMap<>();
        Set<Name> stale = new HashSet<>();
        Map<Name, Long> unmended = new LinkedHashMap<>();
        for (Name load : order.sequence()) {
            ChainStep step = steps.get(load.id());
            if (step == null || step.request() == null) {
                continue;
            }
            RequestSummary own = requests.get(step.request());
            Optional<RequestSummary> green = own.status() == RequestStatus.GREEN
                    ? Optional.of(own)
                    : requests.laterGreen(own).stream().min(Comparator.comparingLong(RequestSummary::id));
            StoreAccess footprint = StoreAccess.of(model, catalog.checker().usage(), load)
                    .orElseThrow()
                    .in(green.orElse(own), model);
            Set<Name> outdated = reloads.entrySet().stream()
                    .filter(reload -> green.isPresent() && green.get().id() < reload.getValue())
                    .map(Map.Entry::getKey)
                    .filter(footprint::reads)
                    .collect(Collectors.toSet());
            if (!outdated.isEmpty()) {
                stale.add(load);
                reloads.put(footprint.target(), NOT_YET);
                if (!isMendedByRunning(model, footprint, green.orElseThrow(), outdated)) {
                    unmended.put(load, green.orElseThrow().id());
                }
            } else if (own.status() == RequestStatus.ROLLED_BACK && !own.endedUnpublished()) {
                reloads.merge(footprint.target(), green.map(RequestSummary::id).orElse(NOT_YET), Math::max);
            }
        }
        return new Findings(stale, unmended);
    }

    /** A delta follows the changes of its source, but never returns to a row for what it has looked up. */
    private static boolean isMendedByRunning(
            Model model, StoreAccess footprint, RequestSummary request, Set<Name> outdated) {
        DtpDefinition dtp = model.dtp(footprint.load());
        if (request.totals().rows().read() == 0) {
            return true;
        } else if (dtp.mode() == DtpDefinition.Mode.FULL) {
            return dtp.repeat() == DtpDefinition.Repeat.REPLACE;
        }
        return outdated.stream()
                .noneMatch(store -> footprint.lookedUp().contains(store)
                        || model.store(store).type() == StoreType.MASTER);
    }
}
