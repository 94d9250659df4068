package dev.loadstone.service.catalog;

import dev.loadstone.data.store.schema.StoreSchema;
import dev.loadstone.data.store.table.Partitioning;
import dev.loadstone.model.check.ObjectCheck;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Problem;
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
