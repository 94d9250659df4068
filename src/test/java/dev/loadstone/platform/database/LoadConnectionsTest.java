package dev.loadstone.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

class LoadConnectionsTest {
    private static final TestDatabase DATABASE = TestDatabase.empty();

    private final LoadConnections connections = new LoadConnections(DATABASE.address(), 10);

    @Test
    void aSessionInheritsNeitherStateNorTimeLimits() throws SQLException {
        DATABASE.execute("ALTER DATABASE "
                + DATABASE.texts("SELECT current_database()").get(0) + " SET statement_timeout = '1h'");
        try (Connection earlier = connections.open()) {
            Jdbc.execute(earlier, "CREATE TEMPORARY TABLE leftover (); SET statement_timeout = '2h'");
        }

        try (Connection later = connections.open()) {
            assertThat(Jdbc.number(later, "SELECT count(to_regclass('leftover'))"))
                    .isZero();
            assertThat(Jdbc.list(later, "SHOW statement_timeout", row -> row.getString(1)))
                    .containsExactly("0");
        }
    }

    @Test
    void aLoadWaitsUntilAllItsConnectionsAreFree() throws Exception {
        LoadConnections.Reservation first = connections.reserve(6);
        FutureTask<LoadConnections.Reservation> second = new FutureTask<>(() -> connections.reserve(6));
        Thread waiting = new Thread(second);
        waiting.start();
        Awaitility.await().until(() -> waiting.getState() == Thread.State.WAITING);
        assertThat(second).isNotDone();

        first.close();

        second.get(1, TimeUnit.MINUTES).close();
    }

    @Test
    void aLoadThatCouldNeverFitIsRefused() {
        assertThatThrownBy(() -> connections.reserve(11))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("fewer workers");
    }
}
