package dev.loadstone.service.load.run;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Storage;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The keys that one worker's package gives to the end routine. Most loads have each key once, so they are cut by key
 * only if these show that the rows of one lay in several packages, where they could not merge.
 */
final class PackageKeys {
    private static final long PRIME = 0x100000001B3L;

    private final int[] slots;
    private LongStream.Builder hashes = LongStream.builder();

    PackageKeys(StoreDefinition target) {
        slots = target.key().stream()
                .mapToInt(name -> Field.indexOf(target.fields(), name))
                .toArray();
    }

    void add(List<Row> rows) {
        rows.forEach(row -> hashes.add(hash(row)));
    }

    /** A {@code RowKey}'s 32 bits would collide in any large load. */
    private long hash(Row row) {
        long hash = 1;
        for (int slot : slots) {
            String text = row.storage(slot) == Storage.TEXT ? row.text(slot) : String.valueOf(row.get(slot));
            for (int index = 0; index < text.length(); index++) {
                hash = (hash ^ text.charAt(index)) * PRIME;
            }
            hash = Long.rotateLeft(hash, 29) * PRIME;
        }
        return hash;
    }

    /** Saves the keys with their package, and begins the next. */
    void write(Connection connection, StoreWrite write, int packageNumber) throws SQLException {
        Jdbc.update(
                connection,
                "INSERT INTO loadstone.package_keys VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                write.id(),
                packageNumber,
                hashes.build().toArray());
        hashes = LongStream.builder();
    }

    static boolean areSplit(Connection connection, StoreWrite write) throws SQLException {
        return Jdbc.number(connection, """
                SELECT ((SELECT count(*) FROM loadstone.package_keys WHERE write = ?) > 1 AND EXISTS (
                    SELECT FROM (SELECT package, unnest(keys) AS key FROM loadstone.package_keys WHERE write = ?) given
                    GROUP BY key HAVING min(package) < max(package)))::int""", write.id(), write.id()) > 0;
    }
}
