package dev.loadstone.data.store.write;

import static dev.loadstone.data.store.table.StoreTables.ORIGIN;
import static dev.loadstone.data.store.table.StoreTables.POSITION;
import static dev.loadstone.data.store.table.StoreTables.REQUEST;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.contribution.Contributions;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Moves rows of a write-optimized store or cube to its history and back, with their request and position. */
public final class HistoryMove {
    private final StoreTables tables;

    public HistoryMove(StoreDefinition store) {
        tables = new StoreTables(store);
    }

    /** Removes the published rows that pass the condition in the name of a request, and returns their number. */
    public long remove(Connection connection, long request, String condition) throws SQLException {
        new Contributions(tables.store()).retireRemoved(connection, request, condition);
        return Jdbc.update(connection, """
                WITH removed AS (DELETE FROM %s WHERE (%s) AND %s RETURNING *)
                INSERT INTO %s (%s, %s, %s, %s) SELECT %s, %s, %s, %s FROM removed""".formatted(
                        tables.rows(),
                        condition,
                        tables.published(),
                        tables.history(),
                        REQUEST,
                        ORIGIN,
                        POSITION,
                        tables.columns(),
                        request,
                        REQUEST,
                        POSITION,
                        tables.columns()));
    }

    public void restore(Connection connection, long request) throws SQLException {
        Jdbc.update(connection, """
                WITH restored AS (DELETE FROM %s WHERE %s = %s RETURNING *)
                INSERT INTO %s (%s, %s, %s) SELECT %s, %s, %s FROM restored""".formatted(
                        tables.history(),
                        REQUEST,
                        request,
                        tables.rows(),
                        REQUEST,
                        POSITION,
                        tables.columns(),
                        ORIGIN,
                        POSITION,
                        tables.columns()));
    }

    /** For each request that removed rows, the requests that had loaded them. */
    public Map<Long, Set<Long>> origins(Connection connection) throws SQLException {
        return Jdbc.list(
                        connection,
                        "SELECT DISTINCT %s, %s FROM %s".formatted(REQUEST, ORIGIN, tables.history()),
                        row -> Map.entry(row.getLong(1), row.getLong(2)))
                .stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toSet())));
    }
}
