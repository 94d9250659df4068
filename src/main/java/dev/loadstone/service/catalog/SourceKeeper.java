package dev.loadstone.service.catalog;

import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.staging.Staging;
import dev.loadstone.data.source.table.session.SourceDatabases;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.platform.database.Home;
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
