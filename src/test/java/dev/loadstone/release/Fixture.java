package dev.loadstone.release;

import dev.loadstone.testing.TestDatabase;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.springframework.util.FileSystemUtils;

/** The files that one release left for all later ones. */
record Fixture(Path folder) {
    static final Path ALL = Path.of("src/test/resources/release");

    static List<Fixture> all() throws IOException {
        try (Stream<Path> folders = Files.list(ALL)) {
            return folders.filter(Files::isDirectory).sorted().map(Fixture::new).toList();
        }
    }

    Path export() {
        return folder.resolve("export.yaml");
    }

    Path offers() {
        return folder.resolve("offers.txt");
    }

    Path transcript() {
        return folder.resolve("transcript.jsonl");
    }

    void keep(String dump, Path home) throws IOException {
        Files.createDirectories(home());
        Files.copy(home.resolve("secret.key"), home().resolve("secret.key"));
        FileSystemUtils.copyRecursively(home.resolve("inbox"), home().resolve("inbox"));
        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(dump()))) {
            packed.write(dump.getBytes(StandardCharsets.UTF_8));
        }
    }

    void restore(TestDatabase database, Path home) throws IOException {
        try (InputStream packed = new GZIPInputStream(Files.newInputStream(dump()))) {
            database.execute(
                    SourceSystems.withLiveUrl(new String(packed.readAllBytes(), StandardCharsets.UTF_8), database));
        }
        FileSystemUtils.copyRecursively(home(), home);
        settle(home.resolve("inbox"));
    }

    /** A load passes over a file that has only just been written. */
    static void settle(Path inbox) throws IOException {
        try (Stream<Path> files = Files.walk(inbox)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.from(Instant.EPOCH));
            }
        }
    }

    private Path dump() {
        return folder.resolve("database.sql.gz");
    }

    private Path home() {
        return folder.resolve("home");
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }
}
