package dev.loadstone.platform.database;

import dev.loadstone.data.sql.Jdbc;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes the private database and the home's secrets to one zip file, while loads go on. It is PostgreSQL's base
 * backup: the files are copied as they change, and the log of that time makes them consistent at the next start.
 */
public final class Backup {
    /** The last entry, so a file that has it is complete. */
    static final String SEAL = "loadstone-backup-1";

    private static final String WAL = "pg_wal";
    /** Folders whose content belongs to the running server alone. The part of the log that is needed comes later. */
    private static final Set<String> KEPT_EMPTY = Set.of(
            WAL,
            "pg_replslot",
            "pg_dynshmem",
            "pg_notify",
            "pg_serial",
            "pg_snapshots",
            "pg_stat_tmp",
            "pg_subtrans",
            "pgsql_tmp");

    private static final Set<String> LEFT_OUT = Set.of(PrivatePostgres.PID_FILE, "postmaster.opts", "pg_internal.init");

    private record End(String label, String lastSegment) {}

    private final Path home;
    private final ZipOutputStream zip;

    private Backup(Path home, ZipOutputStream zip) {
        this.home = home;
        this.zip = zip;
    }

    /** Returns the size of the file, which appears whole or not at all. */
    public static long write(Path home, Path file) {
        if (Files.exists(file)) {
            throw new SetupFailure(file + " exists already. A backup never replaces a file");
        }
        return PrivatePostgres.visit(home, database -> {
            try {
                return write(home, database, file.toAbsolutePath());
            } catch (IOException | SQLException failure) {
                throw new SetupFailure("Cannot write the backup " + file, failure);
            }
        });
    }

    private static long write(Path home, DatabaseAddress database, Path file) throws IOException, SQLException {
        Path folder = Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Path draft = Files.createTempFile(folder, "loadstone-backup", ".part");
        try (Connection connection = database.open();
                FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE);
                ZipOutputStream zip =
                        new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16))) {
            zip.setLevel(Deflater.BEST_SPEED);
            new Backup(home, zip).copy(connection);
            zip.finish();
            zip.flush();
            channel.force(true);
            return Files.size(Files.move(draft, file));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private void copy(Connection connection) throws IOException, SQLException {
        // The slot keeps the log from being recycled, until this session ends.
        Jdbc.execute(
                connection, "SELECT pg_create_physical_replication_slot('backup_' || pg_backend_pid(), true, true)");
        String firstSegment = Jdbc.first(
                        connection,
                        "SELECT pg_walfile_name(pg_backup_start('loadstone', true))",
                        row -> row.getString(1))
                .orElseThrow();
        Path data = home.resolve(PrivatePostgres.DATA);
        addFolder(data);
        End end = Jdbc.first(
                        connection,
                        "SELECT labelfile, pg_walfile_name(lsn) FROM pg_backup_stop(false)",
                        row -> new End(row.getString(1), row.getString(2)))
                .orElseThrow();
        for (Path segment : children(data.resolve(WAL))) {
            String name = String.valueOf(segment.getFileName());
            if (name.compareTo(firstSegment) >= 0 && name.compareTo(end.lastSegment()) <= 0) {
                addFile(segment);
            }
        }
        addText(PrivatePostgres.DATA + "/backup_label", end.label());
        addFile(home.resolve(PrivatePostgres.PASSWORD));
        if (Files.exists(home.resolve(Home.SECRET_KEY))) {
            addFile(home.resolve(Home.SECRET_KEY));
        }
        addText(SEAL, Instant.now() + "\n");
    }

    private void addFolder(Path folder) throws IOException {
        zip.putNextEntry(new ZipEntry(home.relativize(folder) + "/"));
        for (Path child : children(folder)) {
            String name = String.valueOf(child.getFileName());
            try {
                if (Files.isSymbolicLink(child)) {
                    throw new IOException("tablespaces and other links are not supported: " + child);
                } else if (KEPT_EMPTY.contains(name)) {
                    zip.putNextEntry(new ZipEntry(home.relativize(child) + "/"));
                } else if (Files.isDirectory(child)) {
                    addFolder(child);
                } else if (!LEFT_OUT.contains(name)) {
                    addFile(child);
                }
            } catch (NoSuchFileException dropped) {
                // A table was dropped meanwhile, and the log says so.
            }
        }
    }

    private void addFile(Path file) throws IOException {
        try (InputStream content = Files.newInputStream(file)) {
            zip.putNextEntry(new ZipEntry(home.relativize(file).toString()));
            content.transferTo(zip);
        }
    }

    private void addText(String name, String text) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }
}
