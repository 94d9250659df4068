package dev.loadstone.source.delta;

import dev.loadstone.model.Name;
import dev.loadstone.sql.Jdbc;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a DTP's next delta of a table starts. Each request leaves its own, so a rollback uncovers the one before.
 *
 * @param column what the lowest value is a value of
 * @param lowest null to read everything
 * @param rows the rows from the lowest value on that were read, known by all their columns
 * @param keys the same rows, known by their key
 */
public record DeltaMark(String column, @Nullable String lowest, Seen rows, Seen keys) {

    public static final class Seen {
        private final List<String> columns;
        private final byte[] digests;

        public Seen(List<String> columns, long[] digests) {
            this(columns, new byte[Math.multiplyExact(digests.length, Long.BYTES)]);
            ByteBuffer.wrap(this.digests).asLongBuffer().put(digests);
        }

        private Seen(List<String> columns, byte[] digests) {
            this.columns = columns;
            this.digests = digests;
        }

        public List<String> columns() {
            return columns;
        }

        public long[] digests() {
            long[] values = new long[digests.length / Long.BYTES];
            ByteBuffer.wrap(digests).asLongBuffer().get(values);
            return values;
        }
    }

    public static Optional<DeltaMark> last(Connection connection, Name dtp, Name source) throws SQLException {
        return Jdbc.first(
                connection,
                """
                SELECT mark.* FROM loadstone.delta_step step JOIN loadstone.delta_mark mark ON mark.step_id = step.id
                WHERE step.dtp = ? AND step.origin = ? ORDER BY step.id DESC LIMIT 1""",
                row -> new DeltaMark(
                        row.getString("delta_column"),
                        row.getString("lowest_value"),
                        seen(row, "row"),
                        seen(row, "key")),
                dtp.id(),
                source.id());
    }

    private static Seen seen(ResultSet row, String prefix) throws SQLException {
        return new Seen(
                List.of((String[]) row.getArray(prefix + "_columns").getArray()), row.getBytes(prefix + "_digests"));
    }

    public void save(Connection connection, DeltaLedger.Taker taker, Name source) throws SQLException {
        Jdbc.update(
                connection,
                """
                INSERT INTO loadstone.delta_mark
                    (step_id, delta_column, lowest_value, row_columns, row_digests, key_columns, key_digests)
                VALUES (?, ?, ?, ?, ?, ?, ?)""",
                DeltaLedger.addStep(connection, taker, source, true),
                column,
                lowest,
                rows.columns.toArray(String[]::new),
                rows.digests,
                keys.columns.toArray(String[]::new),
                keys.digests);
    }
}
