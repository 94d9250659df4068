package dev.loadstone.platform.audit;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Texts;
import dev.loadstone.platform.security.RequiresSupport;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Reads what {@link AuditAction} has recorded. */
@Service
@RequiresSupport
public class AuditTrail {
    private final ConnectionSource database;

    public record Entry(Instant at, String user, AuditAction action, String object, String detail) {}

    AuditTrail(ConnectionSource database) {
        this.database = database;
    }

    /** The newest first. The text is looked for in user, object and detail, whatever its case. */
    public List<Entry> search(String text, @Nullable AuditAction action, long offset, int limit) {
        return database.inTransaction(connection -> Jdbc.list(
                connection,
                """
                SELECT * FROM loadstone.audit_entry
                WHERE strpos(lower(concat_ws(' ', actor, object, detail)), lower(?)) > 0 AND action = coalesce(?, action)
                ORDER BY id DESC OFFSET ? LIMIT ?""",
                row -> new Entry(
                        row.getObject("at", OffsetDateTime.class).toInstant(),
                        row.getString("actor"),
                        AuditAction.valueOf(row.getString("action")),
                        row.getString("object"),
                        row.getString("detail")),
                Texts.storable(text.strip()),
                action == null ? null : action.name(),
                offset,
                limit));
    }
}
