package dev.loadstone.service.chain;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.service.catalog.Catalog;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Chains, their runs and their readiness, for everyone who is signed in. */
@Service
@RequiresViewer
public class ChainMonitor {
    public static final int ON_TIME_DAYS = 30;

    private final Catalog catalog;
    private final ConnectionSource database;

    ChainMonitor(Catalog catalog, ConnectionSource database) {
        this.catalog = catalog;
        this.database = database;
    }

    /** Of every active chain, by name. */
    public List<Readiness> readiness() {
        List<ChainDefinition> chains = catalog.model().all(ChainDefinition.class);
        return database.inTransaction(connection -> {
            List<Readiness> all = new ArrayList<>();
            for (ChainDefinition chain : chains) {
                all.add(readiness(connection, chain));
            }
            return all;
        });
    }

    public Readiness readiness(Name name) {
        ChainDefinition chain = catalog.model().chain(name);
        return database.inTransaction(connection -> readiness(connection, chain));
    }

    private static Readiness readiness(Connection connection, ChainDefinition chain) throws SQLException {
        Instant now = Instant.now();
        Instant readyAt = DeadlineTable.lastGreen(connection, chain.name());
        Instant missed = chain.deadline() == null ? null : DeadlineTable.lastMissed(connection, chain.name());
        return new Readiness(
                chain,
                RunTable.latest(connection, chain.name()).orElse(null),
                readyAt,
                missed != null && (readyAt == null || readyAt.isBefore(missed)) ? missed : null,
                new Timetable(chain).runAfter(now).orElse(null),
                DeadlineTable.onTime(connection, chain.name(), now.minus(Duration.ofDays(ON_TIME_DAYS))));
    }

    public ChainRun run(long id) {
        return database.inTransaction(connection -> RunTable.get(connection, id));
    }

    /** The newest first. */
    public List<ChainRun> runs(Name chain, long offset, int limit) {
        return database.inTransaction(connection ->
                RunTable.select(connection, "chain = ? ORDER BY id DESC OFFSET ? LIMIT ?", chain.id(), offset, limit));
    }

    /** The run that the request is a step of. */
    public Optional<ChainRun> runOf(long request) {
        return database.inTransaction(connection ->
                RunTable.select(connection, "id IN (SELECT run FROM loadstone.chain_step WHERE request = ?)", request)
                        .stream()
                        .findFirst());
    }
}
