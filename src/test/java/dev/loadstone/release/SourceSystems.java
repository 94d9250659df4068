package dev.loadstone.release;

import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.testing.TestDatabase;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/**
 * What a fixture's two connections lead to. ERP is the schema public of the installation's own database, so its rows
 * are in the dump. LEGACY is empty, and admits only the password that the fixture holds sealed.
 */
final class SourceSystems {
    static final Name ERP = Name.of("ERP");
    static final Name LEGACY = Name.of("LEGACY");
    static final String LEGACY_PASSWORD = "legacy-password";

    private static final String RECORDED_URL = "jdbc:postgresql://erp.invalid/erp";

    private SourceSystems() {}

    /** LEGACY exists until the connection is closed. */
    static Connection openLegacy() throws SQLException {
        return DriverManager.getConnection("jdbc:h2:mem:release", "reader", LEGACY_PASSWORD);
    }

    /** No fixture holds this password, since it may be that of somebody's own test server. */
    static void typeErpPassword(Installation installation) {
        installation.use(
                ConnectionPasswords.class,
                passwords -> passwords.set(ERP, installation.database().password()));
    }

    static String withLiveUrl(String text, TestDatabase database) {
        return text.replace(RECORDED_URL, liveUrl(database));
    }

    static String withRecordedUrl(String text, TestDatabase database) {
        return text.replace(liveUrl(database), RECORDED_URL);
    }

    private static String liveUrl(TestDatabase database) {
        return database.bareUrl() + "?user=" + database.user();
    }
}
