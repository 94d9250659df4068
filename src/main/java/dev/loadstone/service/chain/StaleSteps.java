package dev.loadstone.service.chain;

import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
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

    StaleSteps(Catalog catalog, RequestLog requests) {
        this.catalog = catalog;
        this.requests = requests;
    }

    /**
     * The steps that a restart must run again all the same.
     *
     * @throws Conflict if running one again would not replace what it has stored
     */
    Set<Name> of(ChainRun run, Model model, ChainOrder order) {
        Map<String, ChainStep> steps = run.steps().stream().collect(Collectors.toMap(ChainStep::dtp, step -> step));
        // For each store whose rows are loaded anew, the request that has done so.
        Map<Name, Long> reloads = new HashMap<>();
        Set<Name> stale = new HashSet<>();
        List<String> toRollBack = new ArrayList<>();
        for (Name load : order.sequence()) {
            ChainStep step = steps.get(load.id());
            if (step == null || step.request() == null) {
                continue;
            }
            StoreAccess footprint =
                    StoreAccess.of(model, catalog.checker().usage(), load).orElseThrow();
            RequestSummary own = requests.get(step.request());
            Optional<RequestSummary> green = own.status() == RequestStatus.GREEN
                    ? Optional.of(own)
                    : requests.laterGreen(own).stream().min(Comparator.comparing(RequestSummary::id));
            Set<Name> outdated = reloads.entrySet().stream()
                    .filter(reload -> green.isPresent() && green.get().id() < reload.getValue())
                    .map(Map.Entry::getKey)
                    .filter(footprint::reads)
                    .collect(Collectors.toSet());
            if (!outdated.isEmpty()) {
                stale.add(load);
                reloads.put(footprint.target(), NOT_YET);
                if (!isMendedByRunning(model, footprint, green.orElseThrow(), outdated)) {
                    toRollBack.add("request " + green.orElseThrow().id() + " of " + load);
                }
            } else if (own.status() == RequestStatus.ROLLED_BACK && !own.endedUnpublished()) {
                reloads.merge(footprint.target(), green.map(RequestSummary::id).orElse(NOT_YET), Math::max);
            }
        }
        if (!toRollBack.isEmpty()) {
            throw new Conflict("A step of run " + run.id() + " was rolled back, and what later steps made from its rows"
                    + " would stay. Roll back " + String.join(", ", toRollBack)
                    + " too, then restart. To keep their rows, start a new run.");
        }
        return stale;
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
