package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.write.InboundRows;
import dev.loadstone.engine.errors.PackageOutput;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Keeps the source's order for a row on the error stack that could not hold later rows back, because its key was not
 * known or has been corrected since. Loads note the keys that they write past the stack, and a load of the stack leaves
 * alone what those have written. Both happen while publishing, before the request's own errors are on the stack.
 */
public record OvertakenRows(Name dtp, long request, TransformationPlan plan, InboundRows inbound) {
    private static final String SOURCE_POSITION = "(position >> " + PackageOutput.SEQUENCE_BITS + ")";

    /** The later modes are A and D, as far as later rows of the key had them. */
    private record Overtaken(long position, boolean deletes, String laterModes, long laterRequest) {}

    /** For a load from the source. */
    public void noteKeysOfLoad(Connection connection) throws SQLException {
        forgetNeedless(connection);
        long last = Jdbc.number(connection, "SELECT max(ordinal) FROM loadstone.error_row WHERE dtp = ?", dtp.id());
        boolean hasOpenRows = ErrorTable.count(connection, dtp) > 0;
        long[] errors = positionsOfErrors(connection);
        if (hasOpenRows || errors.length > 0) {
            String behind = last + " + width_bucket(" + SOURCE_POSITION + ", ?::bigint[])";
            noteKeys(connection, behind, errors, hasOpenRows ? last : last + 1);
        }
    }

    /**
     * For a load of the stack, in which a row's position is its ordinal. Returns what to tell the user.
     *
     * @throws Refusal if a row can be neither applied nor left out
     */
    public List<LoadMessage> settleStack(Connection connection, boolean keyIsComputed) throws SQLException {
        List<Overtaken> overtaken = find(connection);
        if (!overwrittenFields().isEmpty()) {
            new FirstReleaseStack(dtp, inbound, keyIsComputed)
                    .check(
                            connection,
                            overtaken.stream().mapToLong(Overtaken::position).toArray());
        }
        if (!overtaken.isEmpty()) {
            settle(connection, overtaken);
        }
        long[] errors = positionsOfErrors(connection);
        if (errors.length > 0) {
            String behind = "(SELECT places[width_bucket(%s, places)] FROM (SELECT ?::bigint[] AS places) failed)";
            noteKeys(connection, behind.formatted(SOURCE_POSITION), errors, errors[0]);
        }
        return overtaken.isEmpty()
                ? List.of()
                : List.of(LoadMessage.plain(
                        "I",
                        "Later rows of the same key were already loaded for " + overtaken.size()
                                + " of the stack's rows. What those have written stays."));
    }

    private long[] positionsOfErrors(Connection connection) throws SQLException {
        String sql = "SELECT position FROM loadstone.error_row WHERE request = ? ORDER BY position";
        return Jdbc.list(connection, sql, row -> row.getLong(1), request).stream()
                .mapToLong(Long::longValue)
                .toArray();
    }

    private void noteKeys(Connection connection, String behind, long[] errors, long least) throws SQLException {
        // The last bits of the key only keep the arrays short.
        Jdbc.update(connection, """
                INSERT INTO loadstone.overtaking_keys
                SELECT ?, ?, behind, mode, array_agg(key)
                FROM (SELECT key, %s AS behind, translate(mode, 'RN', 'D') AS mode FROM %s loaded WHERE mode <> 'X') written
                WHERE behind >= ? GROUP BY behind, mode, key & 15""".formatted(behind, inbound.keys()), dtp.id(), request, errors, least);
    }

    /** A row that has left the stack comes back if the request that loaded it is rolled back. */
    private void forgetNeedless(Connection connection) throws SQLException {
        Jdbc.update(connection, """
                DELETE FROM loadstone.overtaking_keys WHERE dtp = ? AND behind < (
                    SELECT coalesce(min(ordinal), ?) FROM loadstone.error_row WHERE dtp = ? AND (%s
                    OR reloaded_by IN (SELECT request FROM loadstone.publication WHERE NOT history_removed)))""".formatted(ErrorTable.OPEN), dtp.id(), Long.MAX_VALUE, dtp.id());
    }

    private List<Overtaken> find(Connection connection) throws SQLException {
        return Jdbc.list(
                connection,
                """
                SELECT position, loaded.mode IN ('D', 'R'), string_agg(DISTINCT later.mode, ''), max(later.request)
                FROM %s loaded JOIN (SELECT request, behind, mode, unnest(keys) AS key FROM loadstone.overtaking_keys
                    WHERE dtp = ? AND behind >= (SELECT min(ordinal) FROM loadstone.error_row WHERE dtp = ? AND %s)) later
                ON later.key = loaded.key AND later.behind >= %s GROUP BY 1, 2""".formatted(inbound.keys(), ErrorTable.OPEN, SOURCE_POSITION),
                row -> new Overtaken(row.getLong(1), row.getBoolean(2), row.getString(3), row.getLong(4)),
                dtp.id(),
                dtp.id());
    }

    private void settle(Connection connection, List<Overtaken> overtaken) throws SQLException {
        boolean aggregates = plan.updates().stream().anyMatch(FieldUpdate::aggregates);
        LongStream.Builder obsolete = LongStream.builder();
        LongStream.Builder aggregatedOnly = LongStream.builder();
        boolean alike = allRowsWriteTheSameFields();
        for (Overtaken row : overtaken) {
            if (row.laterModes().contains("D")) {
                obsolete.add(row.position());
            } else if (!alike || row.laterModes().contains("A") || (aggregates && row.deletes())) {
                throw refusal(connection, row);
            } else {
                (aggregates ? aggregatedOnly : obsolete).add(row.position());
            }
        }
        inbound.remove(connection, obsolete.build().toArray());
        inbound.leaveAlone(connection, aggregatedOnly.build().toArray(), overwrittenFields());
    }

    private List<Field> overwrittenFields() {
        List<Field> fields = plan.target().fields();
        return IntStream.range(0, fields.size())
                .filter(slot -> plan.updates().get(slot) == FieldUpdate.OVERWRITE)
                .mapToObj(fields::get)
                .filter(field -> !plan.target().key().contains(field.name()))
                .toList();
    }

    private boolean allRowsWriteTheSameFields() {
        StoreDefinition target = plan.target();
        return !target.isTimeDependent()
                && plan.groups().stream()
                        .noneMatch(group -> IntStream.range(0, target.fields().size())
                                .anyMatch(slot -> group.get(slot).derivation() instanceof Rule.NoUpdate
                                        && plan.updates().get(slot) == FieldUpdate.OVERWRITE
                                        && !target.key()
                                                .contains(
                                                        group.get(slot).target().name())));
    }

    private Refusal refusal(Connection connection, Overtaken row) throws SQLException {
        ErrorEntry entry = Jdbc.first(
                        connection,
                        "SELECT * FROM loadstone.error_row WHERE dtp = ? AND ordinal = ? AND " + ErrorTable.OPEN,
                        ErrorTable::read,
                        dtp.id(),
                        row.position() >> PackageOutput.SEQUENCE_BITS)
                .orElseThrow();
        return new Refusal(
                ("The row on the stack from request %d, package %d, record %d now has a key of which request %d has"
                                + " loaded a later row, and would overwrite that. Discard the row, or roll request %4$d back and"
                                + " load its input again without the error.")
                        .formatted(entry.request(), entry.packageNumber(), entry.record(), row.laterRequest()));
    }
}
