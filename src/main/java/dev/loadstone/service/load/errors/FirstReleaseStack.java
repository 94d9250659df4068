package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.write.InboundRows;
import dev.loadstone.engine.errors.PackageOutput;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;

/**
 * Release 0.1.0 did not note which keys it wrote past a stacked row, so only the store's history tells.
 *
 * @param keyIsComputed if so, it held no rows back, and a row of the stacked row's own request may be a later one
 */
record FirstReleaseStack(Name dtp, InboundRows inbound, boolean keyIsComputed) {
    /** Refuses a load of the stack in which a row, other than those at the positions, may overwrite a later one. */
    void check(Connection connection, long[] settled) throws SQLException {
        String unknown = "FROM loadstone.error_row WHERE dtp = ? AND overtaking_unknown AND ordinal IN"
                + " (SELECT ordinal FROM loadstone.error_row WHERE dtp = ? AND " + ErrorTable.OPEN + ")";
        if (Jdbc.number(connection, "SELECT count(*) " + unknown, dtp.id(), dtp.id()) == 0) {
            return;
        }
        Optional<String> refusal = Jdbc.first(
                connection,
                """
                SELECT stacked.request, stacked.package, stacked.record, writer.id
                FROM %s written JOIN loadstone.request writer ON writer.id = written.request
                JOIN (SELECT * %s) stacked ON stacked.ordinal = written.position >> %d AND stacked.dtp = writer.dtp
                WHERE writer.is_regular AND (writer.id > stacked.request OR ? AND writer.id = stacked.request)
                AND written.position <> ALL (?::bigint[]) ORDER BY stacked.ordinal LIMIT 1""".formatted(inbound.earlierWriters(), unknown, PackageOutput.SEQUENCE_BITS),
                row ->
                        ("The row on the stack from request %d, package %d, record %d has a key that request %d has loaded"
                                        + " too, perhaps from a later row, which it would overwrite. Discard the row, or roll"
                                        + " request %1$d back and load its input again.")
                                .formatted(row.getLong(1), row.getInt(2), row.getInt(3), row.getLong(4)),
                dtp.id(),
                dtp.id(),
                keyIsComputed,
                settled);
        if (refusal.isPresent()) {
            throw new Refusal(refusal.get());
        }
    }
}
