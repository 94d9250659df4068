package dev.loadstone.service.chain;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestStatus;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares a chain's last run with what its stores hold now, and with the loads that the chain has now. */
final class DataGaps {
    private static final int REMEMBERED_VERSIONS = 1_000;

    /** Adding up a store's publications takes as long as its history, and no version is ever given twice. */
    private final Cache<Long, Boolean> emptyByVersion =
            Caffeine.newBuilder().maximumSize(REMEMBERED_VERSIONS).build();

    ChainData find(Connection connection, Model model, ChainDefinition chain, @Nullable ChainRun run)
            throws SQLException {
        Map<String, ChainStep> green = new LinkedHashMap<>();
        Map<String, Long> requests = new HashMap<>();
        for (ChainStep step : run == null ? List.<ChainStep>of() : run.steps(StepStatus.GREEN)) {
            green.put(step.dtp(), step);
            requests.put(step.dtp(), Objects.requireNonNull(step.request()));
        }
        // In the order of the run, so that each comes after those that it waits for.
        List<Name> loads = Stream.concat(green.keySet().stream().map(Name::ofId), chain.loads().stream())
                .filter(Set.copyOf(chain.loads())::contains)
                .distinct()
                .toList();
        Map<Name, ChainData.Gap> gaps = new LinkedHashMap<>();
        Map<Name, Long> openErrors = new LinkedHashMap<>();
        Map<String, Long> madeGood = new HashMap<>();
        for (LoadStanding load : LoadStanding.read(connection, model, loads, requests)) {
            ChainStep step = green.get(load.load().id());
            if (load.openErrors() > 0) {
                openErrors.put(load.load(), load.openErrors());
            }
            // What a run has not finished, it tells itself.
            if (run == null || (step == null && run.status() != RequestStatus.GREEN)) {
                continue;
            }
            long input = step == null
                    ? 0
                    : step.waitsFor().stream()
                            .mapToLong(earlier -> madeGood.getOrDefault(earlier, 0L))
                            .max()
                            .orElse(0);
            if (!load.covers(run)) {
                gaps.put(load.load(), load.ofStep() == null ? ChainData.Gap.NOT_RUN : ChainData.Gap.UNDONE);
            } else if (load.lacksEarlierDelta() || wasEmptied(connection, model, load)) {
                gaps.put(load.load(), ChainData.Gap.UNDONE);
            } else if (Objects.requireNonNull(load.newest()) < input) {
                gaps.put(load.load(), ChainData.Gap.OUTDATED);
            } else if (input > 0 || !load.stepStands()) {
                madeGood.put(load.load().id(), load.newest());
            }
        }
        return new ChainData(gaps, openErrors);
    }

    /** Deleting a selection is the user's choice of what the store should hold, unless it leaves nothing. */
    private boolean wasEmptied(Connection connection, Model model, LoadStanding load) throws SQLException {
        Long version = load.versionAfterDeletion();
        if (version == null) {
            return false;
        }
        Boolean empty = emptyByVersion.getIfPresent(version);
        if (empty == null) {
            empty = StoreRelation.of(model, model.store(load.target())).estimatedRows(connection) == 0;
            emptyByVersion.put(version, empty);
        }
        return empty;
    }
}
