package dev.loadstone.chain;

import dev.loadstone.catalog.Catalog;
import dev.loadstone.model.Conflict;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.StoreType;
import dev.loadstone.monitor.RequestLog;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.monitor.Status;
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
            Footprint footprint =
                    Footprint.of(model, catalog.checker().usage(), load).orElseThrow();
            RequestSummary own = requests.get(step.request());
            Optional<RequestSummary> green = own.status() == Status.GREEN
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
            } else if (own.status() == Status.ROLLED_BACK && !own.endedUnpublished()) {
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
            Model model, Footprint footprint, RequestSummary request, Set<Name> outdated) {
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
