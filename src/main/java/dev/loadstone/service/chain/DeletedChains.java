package dev.loadstone.service.chain;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.service.catalog.ModelChange;
import dev.loadstone.service.catalog.ModelChangeListener;
import java.sql.Connection;
import java.sql.SQLException;
import org.springframework.stereotype.Component;

/** A deleted chain's runs stay as history, but a new chain of its name inherits neither them nor its deadlines. */
@Component
class DeletedChains implements ModelChangeListener {
    @Override
    public void apply(Connection transaction, ModelChange change) throws SQLException {
        for (Definition deleted : change.deleted()) {
            if (deleted.kind() == ObjectKind.CHAIN) {
                String name = deleted.name().id();
                Jdbc.update(
                        transaction,
                        "UPDATE loadstone.chain_run SET deleted_chain = chain, chain = NULL WHERE chain = ?",
                        name);
                Jdbc.update(transaction, "DELETE FROM loadstone.missed_deadline WHERE chain = ?", name);
            }
        }
    }
}
