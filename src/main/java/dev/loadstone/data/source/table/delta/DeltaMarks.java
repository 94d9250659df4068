package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.nio.ByteBuffer;
import java.sql.Array;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the warehouse has stored about one DTP's deltas of a table. */
public record DeltaMarks(Connection warehouse, ExtractionRequest request) {
    private static final int PIECE_BYTES = 1 << 22;

    /** A delta asks while it reads its source, whose failures these must not be taken for. */
    <T> List<T> ask(String sql, Jdbc.RowMapper<T> mapper, Object... parameters) {
        try {
            return Jdbc.list(warehouse, sql, mapper, parameters);
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }

    public Optional<DeltaMark> last() {
        return ask(
                        """
                SELECT step_id, source_table, delta_column, lowest_value, filter, row_columns, key_columns,
                       ledger, ledger_key, ledger_version, ledger_key_is_unique, rows_below
                FROM loadstone.delta_step step JOIN loadstone.delta_mark mark ON mark.step_id = step.id
                WHERE step.dtp = ? AND step.origin = ? ORDER BY step.id DESC LIMIT 1""",
                        row -> new DeltaMark(
                                row.getLong("step_id"),
                                row.getString("source_table"),
                                row.getString("delta_column"),
                                row.getString("lowest_value"),
                                horizons(row.getLong("step_id")),
                                PastFilters.read(row.getString("filter")),
                                texts(row.getArray("row_columns")),
                                texts(row.getArray("key_columns")),
                                ledger(row),
                                row.getObject("rows_below", Long.class)),
                        request.dtp().id(),
                        request.origin().id())
                .stream()
                .findFirst();
    }

    private static @Nullable RowLedger ledger(ResultSet row) throws SQLException {
        return row.getObject("ledger") == null
                ? null
                : new RowLedger(
                        row.getLong("ledger"),
                        new RowIdentity(
                                texts(row.getArray("ledger_key")),
                                texts(row.getArray("ledger_version")),
                                row.getBoolean("ledger_key_is_unique")));
    }

    private List<Horizon> horizons(long step) {
        return ask(
                "SELECT value, seen_at, open_transactions FROM loadstone.delta_horizon WHERE step_id = ? ORDER BY place",
                row -> new Horizon(
                        row.getString(1),
                        row.getObject(2, OffsetDateTime.class).toInstant(),
                        row.getArray(3) == null ? null : Set.copyOf(texts(row.getArray(3)))),
                step);
    }

    private static List<String> texts(Array array) throws SQLException {
        return List.of((String[]) array.getArray());
    }

    /** The mark's first digests, or else its second. In pieces, since a whole value would be in memory three times. */
    Digests digests(DeltaMark mark, boolean ofRows) {
        String column = ofRows ? "row_digests" : "key_digests";
        String from = " FROM loadstone.delta_mark WHERE step_id = ?";
        int bytes = ask("SELECT length(" + column + ")" + from, row -> row.getInt(1), mark.step())
                .get(0);
        long[] digests = new long[bytes / Long.BYTES];
        for (int start = 0; start < bytes; start += PIECE_BYTES) {
            byte[] piece = ask(
                            "SELECT substr(" + column + ", ?, ?)" + from,
                            row -> row.getBytes(1),
                            start + 1,
                            PIECE_BYTES,
                            mark.step())
                    .get(0);
            ByteBuffer.wrap(piece).asLongBuffer().get(digests, start / Long.BYTES, piece.length / Long.BYTES);
        }
        return new Digests(digests);
    }

    /** The filters of all deltas that still stand. */
    List<Map<Name, Selection>> filters() {
        return ask(
                """
                SELECT DISTINCT cut.dtp FROM loadstone.delta_step step
                LEFT JOIN loadstone.request_cut cut ON cut.request = step.request_id WHERE step.dtp = ? AND step.origin = ?""",
                row -> PastFilters.read(row.getString(1)),
                request.dtp().id(),
                request.origin().id());
    }

    /** How many rows those deltas have read in all. */
    long rowsRead() {
        return ask(
                        """
                SELECT sum((request.totals #>> '{rows,read}')::bigint) FROM loadstone.delta_step step
                JOIN loadstone.request ON request.id = step.request_id WHERE step.dtp = ? AND step.origin = ?""",
                        row -> row.getLong(1),
                        request.dtp().id(),
                        request.origin().id())
                .get(0);
    }

    record Loaded(Map<Name, Selection> filter, long rows) {}

    /** What the DTP's standing requests have read: each load of the whole table, and the deltas of each filter together. */
    List<Loaded> loadedInto(Name target, boolean withDeltas) {
        return ask(
                """
                SELECT cut.dtp, sum(r.rows_read) FROM loadstone.request r
                JOIN loadstone.request_cut cut ON cut.request = r.id JOIN loadstone.publication p ON p.request = r.id
                JOIN loadstone.request_read read ON read.request = r.id
                LEFT JOIN loadstone.delta_step step ON step.request_id = r.id
                WHERE r.dtp = ? AND read.origin = ? AND p.store = ? AND r.is_regular AND (? OR step.id IS NULL)
                AND NOT EXISTS (SELECT FROM loadstone.replaced_request WHERE request = r.id)
                GROUP BY cut.dtp, CASE WHEN step.id IS NULL THEN r.id END""",
                row -> new Loaded(PastFilters.read(row.getString(1)), row.getLong(2)),
                request.dtp().id(),
                request.origin().id(),
                target.id(),
                withDeltas);
    }

    /** It replaces a mark of the same step. */
    void save(DeltaMark mark, DigestFile rows, DigestFile keys) throws SQLException {
        Jdbc.update(warehouse, "DELETE FROM loadstone.delta_mark WHERE step_id = ?", mark.step());
        try (PreparedStatement insert = warehouse.prepareStatement("""
                INSERT INTO loadstone.delta_mark
                    (step_id, source_table, delta_column, lowest_value, filter, rows_below, row_columns, key_columns,
                     row_digests, key_digests, ledger, ledger_key, ledger_version, ledger_key_is_unique)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""")) {
            RowLedger ledger = mark.ledger();
            insert.setLong(1, mark.step());
            insert.setString(2, mark.table());
            insert.setString(3, mark.column());
            insert.setString(4, mark.lowest());
            insert.setString(5, PastFilters.write(mark.filter()));
            insert.setObject(6, mark.rowsBelow());
            insert.setObject(7, mark.rowColumns().toArray(String[]::new));
            insert.setObject(8, mark.keyColumns().toArray(String[]::new));
            insert.setBinaryStream(9, rows.content(), rows.bytes());
            insert.setBinaryStream(10, keys.content(), keys.bytes());
            insert.setObject(11, ledger == null ? null : ledger.id());
            insert.setObject(12, ledger == null ? null : ledger.identity().key().toArray(String[]::new));
            insert.setObject(
                    13, ledger == null ? null : ledger.identity().version().toArray(String[]::new));
            insert.setObject(14, ledger == null ? null : ledger.identity().isUnique());
            insert.executeUpdate();
        }
        int place = 0;
        for (Horizon horizon : mark.horizons()) {
            Set<String> open = horizon.openTransactions();
            Jdbc.update(
                    warehouse,
                    "INSERT INTO loadstone.delta_horizon VALUES (?, ?, ?, ?, ?)",
                    mark.step(),
                    place++,
                    horizon.value(),
                    horizon.seenAt().atOffset(ZoneOffset.UTC),
                    open == null ? null : open.toArray(String[]::new));
        }
    }
}
