package dev.loadstone.platform.audit;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import java.sql.Connection;
import java.sql.SQLException;

public enum AuditAction {
    ACTIVATE,
    RENAME,
    DELETE_OBJECT,
    STAGE_FILE,
    DELETE_FILE,
    LOAD,
    CANCEL,
    RESUME,
    ROLL_BACK,
    DELETE_ROWS,
    CORRECT_ROW,
    DISCARD_ROW,
    SET_RETENTION;

    /** Records the action for the current user, in the transaction that carries it out. */
    public void record(Connection transaction, Name object, String detail) throws SQLException {
        Jdbc.update(
                transaction,
                "INSERT INTO loadstone.audit_entry (actor, action, object, detail) VALUES (?, ?, ?, ?)",
                CurrentUser.name(),
                name(),
                object.id(),
                detail.replace("\0", "\\0"));
    }
}
