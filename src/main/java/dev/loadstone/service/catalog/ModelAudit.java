package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.audit.AuditAction;
import java.sql.Connection;
import java.sql.SQLException;
import org.springframework.stereotype.Component;

/** Puts each activation and deletion on the audit trail. */
@Component
class ModelAudit implements ModelChangeListener {

    @Override
    public void apply(Connection transaction, ModelChange change) throws SQLException {
        for (Definition object : change.activated()) {
            String state = change.before().find(object.id()).isEmpty() ? "New " : "Changed ";
            AuditAction.ACTIVATE.record(transaction, object.name(), state + Words.of(object.kind()));
        }
        for (Definition object : change.deleted()) {
            AuditAction.DELETE_OBJECT.record(transaction, object.name(), "Deleted " + Words.of(object.kind()));
        }
    }
}
