package dev.loadstone.catalog;

import dev.loadstone.model.Definition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Problem;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.check.ObjectCheck;
import dev.loadstone.store.Partitioning;
import dev.loadstone.store.StoreSchema;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.springframework.stereotype.Component;

/** Makes the stores' tables follow the model, and checks what only their layer knows. */
@Component
class StoreKeeper implements ModelChangeListener, ObjectCheck {
    @Override
    public void apply(Connection transaction, ModelChange change) throws SQLException {
        StoreSchema.apply(transaction, change.before(), change.after());
    }

    @Override
    public List<Problem> problems(Model model, Definition definition) {
        return definition instanceof StoreDefinition store ? Partitioning.check(store) : List.of();
    }
}
