package dev.loadstone.service.catalog;

import java.sql.Connection;
import java.sql.SQLException;

/** A bean that keeps something in step with the model, such as a store's tables or a DTP's delta. */
public interface ModelChangeListener {
    /** Runs in the change's transaction. A {@link Refusal} or {@link Conflict} undoes the whole change. */
    void apply(Connection transaction, ModelChange change) throws SQLException;
}
