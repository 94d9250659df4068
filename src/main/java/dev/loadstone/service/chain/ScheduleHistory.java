package dev.loadstone.service.chain;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.yaml.ModelYaml;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads from a chain's versions how long it has had its schedule. */
final class ScheduleHistory {
    private record Activation(@Nullable String document, Instant at) {}

    private ScheduleHistory() {}

    /** If so, that time of the schedule cannot have started a run. */
    static boolean hasBegunAfter(Connection connection, ChainDefinition chain, Instant time) throws SQLException {
        return Jdbc.list(
                        connection,
                        "SELECT document, activated_at FROM loadstone.model_version WHERE kind = 'CHAIN' AND name = ? ORDER BY number DESC",
                        row -> new Activation(
                                row.getString("document"),
                                Objects.requireNonNull(RunTable.instant(row, "activated_at"))),
                        chain.name().id())
                .stream()
                .takeWhile(version -> version.document() != null
                        && ModelYaml.read(version.document()).get(0) instanceof ChainDefinition earlier
                        && Objects.equals(earlier.schedule(), chain.schedule())
                        && earlier.zone().equals(chain.zone()))
                .allMatch(version -> version.at().isAfter(time));
    }
}
