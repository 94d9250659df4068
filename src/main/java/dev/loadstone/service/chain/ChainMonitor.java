package dev.loadstone.service.chain;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.Model;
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
import java.util.Set;
import org.springframework.stereotype.Service;

/** Chains, their runs and their readiness, for everyone who is signed in. */
@Service
@RequiresViewer
public class ChainMonitor {
    public static final int ON_TIME_DAYS = 30;

    private final Catalog catalog;
    private final ConnectionSource database;
    private final DataGaps gaps = new DataGaps();

    ChainMonitor(Catalog catalog, ConnectionSource database) {
        this.catalog = catalog;
        this.database = database;
    }

    /** Of every active chain, by name. */
    public List<Readiness> readiness() {
        Model model = catalog.model();
        return database.inTransaction(connection -> {
            List<Readiness> all = new ArrayList<>();
            for (ChainDefinition chain : model.all(ChainDefinition.class)) {
                all.add(readiness(connection, model, chain, Instant.now()));
            }
            return all;
        });
    }

    public Readiness readiness(Name name) {
        return readinessAt(name, Instant.now());
    }

    Readiness readinessAt(Name name, Instant now) {
        Model model = catalog.model();
        ChainDefinition chain = model.chain(name);
        return database.inTransaction(connection -> readiness(connection, model, chain, now));
    }

    private Readiness readiness(Connection connection, Model model, ChainDefinition chain, Instant now)
            throws SQLException {
        ChainRun latest = RunTable.latest(connection, chain.name()).orElse(null);
        Instant readyAt = DeadlineTable.lastGreen(connection, chain.name());
        Instant missed = chain.deadline() == null ? null : DeadlineTable.lastMissed(connection, chain.name());
        return new Readiness(
                chain,
                latest,
                gaps.find(connection, model, chain, latest),
                readyAt,
                missed != null && (readyAt == null || readyAt.isBefore(missed)) ? missed : null,
                new Timetable(chain).runAfter(now).orElse(null),
                DeadlineTable.onTime(connection, chain.name(), now.minus(Duration.ofDays(ON_TIME_DAYS)), now));
    }

    public ChainRun run(long id) {
        return database.inTransaction(connection -> RunTable.get(connection, id));
    }

    /** The requests of the run's steps that have been rolled back since. */
    public Set<Long> rolledBackRequests(long run) {
        return Set.copyOf(database.inTransaction(connection -> Jdbc.list(connection, """
                        SELECT request.id FROM loadstone.chain_step step JOIN loadstone.request ON request.id = step.request
                        WHERE step.run = ? AND request.status = 'ROLLED_BACK'""", row -> row.getLong(1), run)));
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
