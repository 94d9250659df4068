package dev.loadstone.catalog;

import dev.loadstone.database.Home;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.source.delta.DeltaLedger;
import dev.loadstone.source.staging.Staging;
import dev.loadstone.source.table.SourceDatabases;
import java.sql.Connection;
import java.sql.SQLException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Connects the source layer to the catalog: gives it the typed passwords, and clears up after deleted objects. */
@Configuration(proxyBeanMethods = false)
class SourceKeeper implements ModelChangeListener {
    @Bean
    SourceDatabases sourceDatabases(Home home, ConnectionPasswords passwords) {
        return new SourceDatabases(home.folder().resolve("drivers"), passwords::typed);
    }

    @Override
    public void apply(Connection transaction, ModelChange change) throws SQLException {
        for (Definition deleted : change.deleted()) {
            if (deleted instanceof DtpDefinition) {
                DeltaLedger.reset(transaction, deleted.name());
            } else if (deleted.kind().sharesNamespaceWith(ObjectKind.SOURCE)) {
                Staging.deleteAll(transaction, deleted.name());
                DeltaLedger.forgetOrigin(transaction, deleted.name());
            }
        }
    }
}
