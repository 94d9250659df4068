package dev.loadstone.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.sql.Jdbc;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tests share one home, and each leaves it stopped. */
class PrivatePostgresTest {
    private static Home home;

    @BeforeAll
    static void openHome(@TempDir Path folder) {
        home = Home.open(folder.resolve("a user's home"));
    }

    @AfterAll
    static void closeHome() throws IOException {
        home.close();
    }

    @Test
    void itIsDurableAndClosedToOthers() throws IOException {
        try (PrivatePostgres postgres = PrivatePostgres.start(home, 0)) {
            DatabaseAddress database = postgres.address();

            assertThat(Stream.of("fsync", "synchronous_commit", "full_page_writes", "data_checksums"))
                    .allSatisfy(setting ->
                            assertThat(text(database, "SHOW " + setting)).isEqualTo("on"));
            assertThat(text(database, "SHOW listen_addresses")).isEqualTo("127.0.0.1");
            assertThat(text(database, "SHOW unix_socket_directories")).isEmpty();
            assertThatThrownBy(new DatabaseAddress(database.url(), database.user(), "a guess")::open)
                    .hasMessageContaining("password authentication failed");
        }
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.folder())))
                .isEqualTo("rwx------");
    }

    @Test
    void aDatabaseThatWasLeftRunningIsTakenOver() {
        DatabaseAddress orphan = PrivatePostgres.start(home, 0).address();
        String started = text(orphan, "SELECT pg_postmaster_start_time()");

        try (PrivatePostgres postgres = PrivatePostgres.start(home, 0)) {
            assertThat(text(postgres.address(), "SELECT pg_postmaster_start_time()"))
                    .isNotEqualTo(started);
        }
    }

    @Test
    void committedRowsSurviveAKill() throws IOException {
        DatabaseAddress killed = PrivatePostgres.start(home, 0).address();
        killed.inTransaction(connection -> Jdbc.update(connection, "CREATE TABLE kept AS SELECT 'row' AS content"));
        ProcessHandle postmaster = ProcessHandle.of(
                        Long.parseLong(Files.readAllLines(pidFile()).get(0)))
                .orElseThrow();
        List<ProcessHandle> processes =
                Stream.concat(Stream.of(postmaster), postmaster.descendants()).toList();
        processes.forEach(ProcessHandle::destroyForcibly);
        Awaitility.await()
                .until(() -> processes.stream()
                        .allMatch(process -> process.info().command().isEmpty()));

        try (PrivatePostgres postgres = PrivatePostgres.start(home, 0)) {
            assertThat(text(postgres.address(), "SELECT content FROM kept")).isEqualTo("row");
        }
    }

    @Test
    void aProcessThatNowHasTheOldProcessIdIsLeftAlone() throws IOException {
        PrivatePostgres.start(home, 0).close();
        Process bystander = new ProcessBuilder("sleep", "600").start();
        try {
            Files.writeString(pidFile(), bystander.pid() + "\n");

            PrivatePostgres.start(home, 0).close();

            assertThat(bystander.isAlive()).isTrue();
        } finally {
            bystander.destroy();
        }
    }

    @Test
    void aBusyPortIsRefusedByName() throws IOException {
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> PrivatePostgres.start(home, busy.getLocalPort()))
                    .hasMessageContainingAll("Port " + busy.getLocalPort(), "--db-port");
        }
    }

    @Test
    void aPathThatAShellWouldReadIsRefused(@TempDir Path folder) throws IOException {
        try (Home odd = Home.open(folder.resolve("$HOME"))) {
            assertThatThrownBy(() -> PrivatePostgres.start(odd, 0)).hasMessageEndingWith("Choose another --home");
        }
    }

    private static Path pidFile() {
        return home.folder().resolve(PrivatePostgres.DATA).resolve(PrivatePostgres.PID_FILE);
    }

    private static String text(DatabaseAddress database, String sql) {
        return database.inTransaction(connection -> Jdbc.first(connection, sql, row -> row.getString(1)))
                .orElseThrow();
    }
}
