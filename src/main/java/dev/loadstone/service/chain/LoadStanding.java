package dev.loadstone.service.chain;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.ErrorTable;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is left in its target of the work of one load of a chain.
 *
 * @param ofStep the publication of the run's request; null if the run did not load this source into this target
 * @param stepStands neither that request nor a delta before it has been rolled back since
 * @param newest the newest publication of the load that is still in the target; reloads do not count
 * @param newestStart when the request of that publication began to read
 * @param lacksEarlierDelta an earlier delta was rolled back after it, so that its input is due again
 * @param versionAfterDeletion the target's version, if rows have been deleted from it since
 */
record LoadStanding(
        Name load,
        Name target,
        @Nullable Long ofStep,
        boolean stepStands,
        @Nullable Long newest,
        @Nullable Instant newestStart,
        boolean lacksEarlierDelta,
        @Nullable Long versionAfterDeletion,
        long openErrors) {

    /** Whether a delta before the given request was rolled back after it. OFFSET keeps the plan on the index. */
    private static final String LACKS_EARLIER_DELTA = """
            EXISTS (SELECT FROM loadstone.request undone
                    WHERE undone.dtp = given.dtp AND undone.rolled_back_at > %1$s.ended_at
                      AND undone.publication < %1$s.publication AND undone.created_at > born.at
                      AND undone.is_regular AND undone.rows_read > 0 AND undone.settings ->> 'mode' = 'DELTA'
                    OFFSET 0)""";

    /** Each part reads the end of an index. A DTP that was deleted and made again does not inherit its requests. */
    private static final String QUERY = """
            SELECT given.dtp, given.target, of_step.publication AS of_step,
                   of_step.status = 'GREEN' AND NOT %s AS step_stands,
                   newest.publication AS newest, newest.started_at, %s AS lacks_earlier_delta,
                   (SELECT version FROM loadstone.store WHERE name = given.target
                    AND newest.publication < (SELECT max(number) FROM loadstone.publication WHERE store = given.target AND request < 0)
                   ) AS version_after_deletion,
                   (SELECT count(*) FROM loadstone.error_row WHERE dtp = given.dtp AND %s) AS open_errors
            FROM unnest(?::text[], ?::text[], ?::text[], ?::bigint[]) WITH ORDINALITY given (dtp, source, target, request, position)
            CROSS JOIN LATERAL (SELECT coalesce(max(activated_at), '-infinity') AS at FROM loadstone.model_version
                                WHERE kind = 'DTP' AND name = given.dtp AND document IS NULL) born
            LEFT JOIN loadstone.request of_step ON of_step.id = given.request
                 AND (of_step.source, of_step.target) = (given.source, given.target) AND of_step.created_at > born.at
            LEFT JOIN LATERAL (SELECT publication, source, target, created_at, started_at, ended_at FROM loadstone.request
                               WHERE dtp = given.dtp AND status = 'GREEN' AND is_regular ORDER BY publication DESC LIMIT 1) newest
                 ON (newest.source, newest.target) = (given.source, given.target) AND newest.created_at > born.at
                 AND (SELECT true FROM loadstone.publication WHERE number = newest.publication)
            ORDER BY given.position""".formatted(
                    LACKS_EARLIER_DELTA.formatted("of_step"), LACKS_EARLIER_DELTA.formatted("newest"), ErrorTable.OPEN);

    /** @param requests of the steps of the run, by DTP */
    static List<LoadStanding> read(Connection connection, Model model, List<Name> loads, Map<String, Long> requests)
            throws SQLException {
        List<TransformationDefinition> transformations = loads.stream()
                .map(load -> model.transformation(model.dtp(load).transformation()))
                .toList();
        return Jdbc.list(
                connection,
                QUERY,
                row -> new LoadStanding(
                        Name.ofId(row.getString("dtp")),
                        Name.ofId(row.getString("target")),
                        row.getObject("of_step", Long.class),
                        row.getBoolean("step_stands"),
                        row.getObject("newest", Long.class),
                        RunTable.instant(row, "started_at"),
                        row.getBoolean("lacks_earlier_delta"),
                        row.getObject("version_after_deletion", Long.class),
                        row.getLong("open_errors")),
                loads.stream().map(Name::id).toArray(String[]::new),
                transformations.stream().map(each -> each.source().id()).toArray(String[]::new),
                transformations.stream().map(each -> each.target().id()).toArray(String[]::new),
                loads.stream()
                        .mapToLong(load -> requests.getOrDefault(load.id(), 0L))
                        .toArray());
    }

    /** Whether the target has what the run loaded, or something newer. */
    boolean covers(ChainRun run) {
        return newest != null
                && newestStart != null
                && (ofStep == null ? newestStart.isAfter(run.startedAt()) : newest >= ofStep);
    }
}
