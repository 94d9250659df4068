package dev.loadstone.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.testing.TestDatabase;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExistingDatabaseTest {
    private static final String END_CLAIM = """
            SELECT count(pg_terminate_backend(pid, 60000)) FROM pg_locks
            WHERE locktype = 'advisory' AND granted
              AND database = (SELECT oid FROM pg_database WHERE datname = current_database())""";

    @Test
    void anotherEncodingIsRefused() {
        try (TestDatabase database = TestDatabase.empty("LATIN1")) {
            assertThatThrownBy(() -> DatabaseRequirements.check(database.address()))
                    .hasMessageEndingWith("has the encoding LATIN1; Loadstone needs UTF8");
        }
    }

    @Test
    void anOldVersionIsRefusedWithoutShowingThePassword() {
        DatabaseAddress database = new DatabaseAddress("jdbc:postgresql://old/bw?password=secret", "", "");

        assertThatThrownBy(() -> DatabaseRequirements.check(database, 14, "UTF8"))
                .hasMessage("jdbc:postgresql://old/bw is PostgreSQL 14; Loadstone needs 15 or later");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres://host/bw", "jdbc:postgresql://host:port/bw", "jdbc:mysql://host/bw"})
    void aMalformedUrlIsRefusedWithAnExample(String url) {
        assertThatThrownBy(() -> DatabaseRequirements.check(new DatabaseAddress(url, "", "")))
                .hasMessageContaining("must look like jdbc:postgresql://");
    }

    @Test
    void oneServerHoldsADatabaseEvenAfterItsSessionWasEnded() throws SQLException {
        try (TestDatabase database = TestDatabase.empty()) {
            CompletableFuture<SetupFailure> loss = new CompletableFuture<>();
            try (DatabaseClaim first = DatabaseClaim.take(database.address(), loss::complete)) {
                assertThat(database.number(END_CLAIM)).isOne();
                first.renew();

                assertThatThrownBy(() -> DatabaseClaim.take(database.address(), loss::complete))
                        .hasMessageStartingWith("Another Loadstone server is using the database");
            }
            DatabaseClaim.take(database.address(), loss::complete).close();
            assertThat(loss).isNotDone();
        }
    }

    @Test
    void aServerLearnsThatAnotherTookItsDatabaseMeanwhile() throws SQLException {
        CompletableFuture<SetupFailure> loss = new CompletableFuture<>();
        try (TestDatabase database = TestDatabase.empty();
                DatabaseClaim first = DatabaseClaim.take(database.address(), loss::complete)) {
            DatabaseClaim second;
            // Keeps the first from renewing, as if it were cut off.
            synchronized (first) {
                database.number(END_CLAIM);
                second = DatabaseClaim.take(database.address(), failure -> {});
            }
            try (second) {
                assertThat(loss.orTimeout(1, TimeUnit.MINUTES).join())
                        .hasMessageStartingWith("Another Loadstone server");
            }
        }
    }
}
