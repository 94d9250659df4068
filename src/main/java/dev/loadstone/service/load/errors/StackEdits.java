package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.table.LockTimeout;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.audit.AuditAction;
import dev.loadstone.platform.security.CurrentUser;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Corrects and discards rows of one error stack, in the caller's transaction. */
record StackEdits(Connection connection, Name dtp) {
    /** No load can start or end while an edit waits. */
    private static final Duration PATIENCE = Duration.ofMillis(500);

    /**
     * Locks the rows, and returns them in source order.
     *
     * @throws Conflict if one is no longer as the user has seen it
     * @throws NotFound if one that is given without a version is not on the stack
     */
    List<ErrorEntry> lock(List<RowVersion> wanted) throws SQLException {
        long[] ids = wanted.stream().mapToLong(RowVersion::id).toArray();
        String lock = "SELECT id FROM loadstone.error_row WHERE dtp = ? AND id = ANY (?) FOR UPDATE";
        if (!LockTimeout.attempt(connection, PATIENCE, () -> Jdbc.list(connection, lock, row -> true, dtp.id(), ids))) {
            throw new Conflict("A rollback or deletion that is under way affects these rows. Wait for it to end.");
        }
        Map<Long, StackRow> found = new LinkedHashMap<>();
        StackRows.withIds(connection, dtp, ids)
                .forEach(row -> found.put(row.entry().id(), row));
        List<RowVersion> stale = wanted.stream()
                .filter(row -> !isCurrent(row, found.get(row.id())))
                .toList();
        if (!stale.isEmpty()) {
            RowVersion first = stale.getFirst();
            throw new Conflict(explain(first, found.get(first.id()))
                    + (stale.size() > 1 ? " " + stale.size() + " of the chosen rows have changed." : ""));
        }
        return found.values().stream().map(StackRow::entry).toList();
    }

    private static boolean isCurrent(RowVersion seen, @Nullable StackRow now) {
        return now != null && (seen.version() == null || seen.version() == now.version());
    }

    private String explain(RowVersion seen, @Nullable StackRow now) throws SQLException {
        Integer version = seen.version();
        if (version == null) {
            throw notFound(seen);
        }
        if (now == null) {
            StackEvent move = StackHistory.lastOf(connection, dtp, seen.id()).orElseThrow(() -> notFound(seen));
            return changed(move.entry(), move.sentence());
        }
        String edits = now.correctionsSince(version).stream()
                .map(correction -> correction.user() + " changed " + correction.describe())
                .collect(Collectors.joining("; "));
        return changed(now.entry(), edits.isEmpty() ? "its version is " + now.version() + ", not " + version : edits);
    }

    private NotFound notFound(RowVersion row) {
        return new NotFound("row", row.id() + " on the error stack of " + dtp);
    }

    private static String changed(ErrorEntry entry, String how) {
        return "The row from " + entry.origin() + " has changed since you read it: " + how + ".";
    }

    void correct(ErrorEntry entry, Map<String, String> texts) throws SQLException {
        Map<String, String> row = new LinkedHashMap<>(entry.row());
        StringJoiner edits = new StringJoiner(", ");
        for (Map.Entry<String, String> field : texts.entrySet()) {
            String old = row.put(field.getKey(), field.getValue());
            StackChange.Corrected edit =
                    new StackChange.Corrected(field.getKey(), Objects.requireNonNullElse(old, ""), field.getValue());
            edits.add(edit.describe());
            if (!edit.newText().equals(old)) {
                Jdbc.update(
                        connection,
                        "INSERT INTO loadstone.error_correction (error_row, field, old_text, new_text, corrected_by) VALUES (?, ?, ?, ?, ?)",
                        entry.id(),
                        edit.field(),
                        edit.oldText().replace("\0", "\\0"),
                        edit.newText(),
                        CurrentUser.name());
            }
        }
        ErrorTable.setRow(connection, entry.id(), row);
        AuditAction.CORRECT_ROW.record(connection, dtp, entry.title() + ": " + edits);
    }

    void discard(ErrorEntry entry) throws SQLException {
        Jdbc.update(
                connection,
                "UPDATE loadstone.error_row SET discarded_by = ?, discarded_at = now() WHERE id = ?",
                CurrentUser.name(),
                entry.id());
        AuditAction.DISCARD_ROW.record(connection, dtp, entry.title() + ": " + entry.row());
    }
}
