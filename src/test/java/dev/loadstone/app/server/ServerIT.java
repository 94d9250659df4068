package dev.loadstone.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.CommandRun;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.TestDatabase;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerIT {
    @TempDir
    private Path folder;

    @Test
    void aPrivateDatabaseOutlivesAKillIsRevivedAndStopsWithItsServer() throws IOException {
        Path home = folder.resolve("home");
        Path pidFile = home.resolve("postgres/data/postmaster.pid");
        String password;
        try (ServerProcess first = new ServerProcess(home, Map.of())) {
            int port = URI.create(first.url()).getPort();
            password = first.generatedPassword();
            first.admin(password)
                    .post("/users", Map.of("name", "kept", "password", password, "roles", List.of("viewer")))
                    .expect(201);
            assertThat(first.output().lines()).as("a quiet start").hasSize(2);

            assertThat(new ServerProcess(home, Map.of()).refusal()).contains("Another Loadstone is using the home");
            assertThat(CommandRun.of(Map.of(), "serve", "--port", port, "--home", folder.resolve("other"))
                            .failure())
                    .startsWith("Port " + port + " is already in use");
            first.kill();
        }

        try (ServerProcess second = new ServerProcess(
                ServerProcess.bareJar(), home, Map.of("LOADSTONE_ADMIN_PASSWORD", "only the first counts"))) {
            assertThat(second.admin(password).get("/users").expect(200).text()).contains("kept");
            assertThat(second.output()).doesNotContain(password);

            TestApi admin = second.admin(password);
            String postmaster = Files.readAllLines(pidFile).get(0);
            ProcessHandle.of(Long.parseLong(postmaster)).orElseThrow().destroyForcibly();
            Awaitility.await()
                    .atMost(Duration.ofMinutes(2))
                    .until(() -> second.output().contains("was started again")
                            && admin.get("/users").text().contains("kept"));
            assertThat(Files.readAllLines(pidFile).get(0)).isNotEqualTo(postmaster);
        }
        assertThat(pidFile).doesNotExist();
    }

    @Test
    void anExistingDatabaseServesOneServerAndALostPasswordIsReset() throws IOException {
        Path home = folder.resolve("home");
        try (TestDatabase database = TestDatabase.create()) {
            database.execute("INSERT INTO loadstone.account VALUES ('admin', 'lost', 'VIEWER', now())");
            Map<String, String> environment =
                    Map.of("LOADSTONE_DB_URL", database.url(), "LOADSTONE_ADMIN_PASSWORD", "a ${new} password");

            try (ServerProcess server = new ServerProcess(home, environment, "--reset-admin-password")) {
                server.admin("a ${new} password").get("/users").expect(200);

                assertThat(new ServerProcess(folder.resolve("other"), environment).refusal())
                        .startsWith("Another Loadstone server is using the database");
            }
        }
        assertThat(home.resolve("postgres")).doesNotExist();
    }
}
