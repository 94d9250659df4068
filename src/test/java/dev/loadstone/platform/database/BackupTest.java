package dev.loadstone.platform.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.testing.CommandRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.crypto.SecretKey;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest {
    private static final int BATCH = 500;

    @TempDir
    private static Path folder;

    private static Path original;
    private static Path backup;
    private static SecretKey key;
    private static long rowsBeforeBackup;

    /** Takes the backup while rows are written, tables come and go, and checkpoints recycle the log. */
    @BeforeAll
    static void backUpABusyDatabase() throws IOException {
        original = folder.resolve("original");
        backup = folder.resolve("backups/busy.zip");
        try (Home home = Home.open(original);
                PrivatePostgres postgres = PrivatePostgres.start(home, 0)) {
            DatabaseAddress database = postgres.address();
            key = home.secretKey();
            execute(database, "CREATE TABLE loaded (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY)");
            writeBatch(database);
            rowsBeforeBackup = number(database, "SELECT count(*) FROM loaded");

            CompletableFuture<CommandRun> running =
                    CompletableFuture.supplyAsync(() -> CommandRun.of(Map.of(), "backup", backup, "--home", original));
            while (!running.isDone()) {
                writeBatch(database);
            }
            running.join().expect(0);
        }
    }

    private static void writeBatch(DatabaseAddress database) {
        execute(
                database,
                "INSERT INTO loaded SELECT FROM generate_series(1, " + BATCH + ");"
                        + " DROP TABLE IF EXISTS passing; CREATE TABLE passing AS SELECT 1; CHECKPOINT");
    }

    @Test
    void aRestoredHomeHasWholeTransactionsAndTheKey() throws IOException {
        Path restored = folder.resolve("restored");

        CommandRun.of(Map.of(), "restore", backup, "--home", restored).expect(0);

        try (Home home = Home.open(restored);
                PrivatePostgres postgres = PrivatePostgres.start(home, 0)) {
            long rows = number(postgres.address(), "SELECT count(*) FROM loaded");
            assertThat(rows)
                    .isGreaterThanOrEqualTo(rowsBeforeBackup)
                    .isEqualTo(number(postgres.address(), "SELECT max(id) FROM loaded"));
            assertThat(rows % BATCH).isZero();
            assertThat(home.secretKey()).isEqualTo(key);
        }
    }

    @Test
    void aStoppedDatabaseIsBackedUpAndStaysStopped() throws IOException {
        Path file = folder.resolve("stopped.zip");

        CommandRun.of(Map.of("LOADSTONE_HOME", original.toString()), "backup", file)
                .expect(0);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(original.resolve(PrivatePostgres.DATA).resolve(PrivatePostgres.PID_FILE))
                .doesNotExist();
    }

    @Test
    void nothingIsEverReplaced() {
        assertThat(CommandRun.of(Map.of(), "backup", backup, "--home", original).failure())
                .contains("exists already");
        assertThat(CommandRun.of(Map.of(), "restore", backup, "--home", original)
                        .failure())
                .contains("Move it aside");
    }

    @Test
    void onlyAPrivateDatabaseIsBackedUp() {
        Path file = folder.resolve("none.zip");

        assertThat(CommandRun.of(Map.of(), "backup", file, "--home", folder.resolve("nowhere"))
                        .failure())
                .contains("no private database");
        assertThat(CommandRun.of(
                                Map.of("LOADSTONE_DB_URL", "jdbc:postgresql:other"), "backup", file, "--home", original)
                        .failure())
                .contains("pg_dump");
        assertThat(file).doesNotExist();
    }

    @Test
    void aDamagedBackupRestoresNothing() throws IOException {
        byte[] whole = Files.readAllBytes(backup);
        byte[] altered = whole.clone();
        Arrays.fill(altered, whole.length / 2, whole.length / 2 + 1000, (byte) 1);

        for (byte[] damaged : List.of(Arrays.copyOf(whole, whole.length / 2), altered, new byte[0], escapingZip())) {
            Path home = Files.createTempDirectory(folder, "home");
            Path file = Files.write(folder.resolve("damaged.zip"), damaged);

            assertThat(CommandRun.of(Map.of(), "restore", file, "--home", home).failure())
                    .startsWith("Cannot restore");
            assertThat(home.toFile().list()).containsExactly(Home.LOCK);
        }
    }

    private static byte[] escapingZip() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("../outside"));
        }
        return bytes.toByteArray();
    }

    private static void execute(DatabaseAddress database, String sql) {
        database.inTransaction(connection -> Jdbc.update(connection, sql));
    }

    private static long number(DatabaseAddress database, String sql) {
        return database.inTransaction(connection -> Jdbc.number(connection, sql));
    }
}
