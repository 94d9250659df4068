package dev.loadstone.data.source;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.table.RowCheck;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A partition reload that read staged files before the DTP's delta took them. The delta still takes those files, and
 * leaves out the rows that the partition got from them.
 *
 * @param store the target's YAML at that time
 */
public record ReadAhead(long request, Name partition, String store) implements Serializable {
    public static ReadAhead of(long request, StoreDefinition target, Name partition) {
        return new ReadAhead(request, partition, ModelYaml.write(target));
    }

    /** In the reload's publishing transaction. It notes nothing unless the reload read files that are due. */
    public void record(Connection publishing, ExtractionRequest reload) throws SQLException {
        Jdbc.update(
                publishing,
                """
                INSERT INTO loadstone.delta_ahead (request_id, item, dtp, origin, part, store)
                SELECT request_id, file, ?, ?, ?, ? FROM loadstone.request_input, unnest(file_ids) file
                WHERE request_id = ?
                AND NOT EXISTS (SELECT FROM loadstone.delta_item WHERE origin = ? AND item = file AND dtp = ?)""",
                reload.dtp().id(),
                reload.origin().id(),
                partition.id(),
                store,
                reload.requestId(),
                reload.origin().id(),
                reload.dtp().id());
    }

    public static Map<Long, List<ReadAhead>> byFile(Connection connection, Name dtp, Name source) throws SQLException {
        return Jdbc.list(
                        connection,
                        """
                        SELECT item, request_id, part, store FROM loadstone.delta_ahead WHERE dtp = ? AND origin = ?
                        AND request_id NOT IN (SELECT request FROM loadstone.replaced_request) ORDER BY request_id""",
                        row -> Map.entry(
                                row.getLong(1),
                                new ReadAhead(row.getLong(2), Name.ofId(row.getString(3)), row.getString(4))),
                        dtp.id(),
                        source.id())
                .stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
    }

    /** The deltas that left out rows because this reload had loaded them. */
    public static List<Long> reliedOnBy(Connection connection, long reload) throws SQLException {
        return Jdbc.list(connection, """
                SELECT DISTINCT taken.request_id
                FROM loadstone.delta_ahead ahead JOIN loadstone.delta_item taken USING (origin, item, dtp)
                WHERE ahead.request_id = ?""", row -> row.getLong(1), reload);
    }

    /** The target as it was then. */
    public StoreDefinition target() {
        return (StoreDefinition) ModelYaml.read(store).get(0);
    }

    /** Passes the rows for today's target that lie within the partition's bounds of that time. */
    public Predicate<Row> rowsIn(StoreDefinition target) {
        StoreDefinition then = target();
        if (!then.name().equals(target.name())) {
            return row -> false;
        }
        RowCheck check = new RowCheck(new StoreDefinition(
                target.name(),
                target.description(),
                target.type(),
                target.key(),
                target.fields(),
                target.timeDependent(),
                target.members(),
                target.indexes(),
                then.partitions()));
        return row -> partition.equals(check.partitionOf(row));
    }
}
