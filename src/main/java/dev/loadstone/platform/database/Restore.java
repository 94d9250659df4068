package dev.loadstone.platform.database;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.springframework.util.FileSystemUtils;

/** Makes a new home out of a {@link Backup}. It never replaces a database or a key. */
public final class Restore {
    /** The database comes last: with it, the home counts as restored. */
    private static final List<String> PARTS = List.of(PrivatePostgres.PASSWORD, Home.SECRET_KEY, PrivatePostgres.DATA);

    private Restore() {}

    public static void into(Path folder, Path backup) {
        try (InputStream content = new BufferedInputStream(Files.newInputStream(backup), 1 << 16);
                Home home = Home.open(folder)) {
            if (PARTS.stream().anyMatch(part -> Files.exists(folder.resolve(part)))) {
                throw new SetupFailure(
                        folder + " is already the home of a Loadstone. Move it aside, or restore to another --home");
            }
            unpack(content, home.folder());
            // Replays the log now, which also proves that the backup is sound.
            PrivatePostgres.start(home, 0).close();
        } catch (IOException failure) {
            throw new SetupFailure("Cannot restore " + backup, failure);
        }
    }

    private static void unpack(InputStream content, Path home) throws IOException {
        Path draft = Files.createTempDirectory(home, "restore");
        try {
            Archives.unpackZip(content, draft);
            if (!Files.exists(draft.resolve(Backup.SEAL))) {
                throw new IOException("it is not a complete backup of this release of Loadstone");
            }
            for (String part : PARTS) {
                if (Files.exists(draft.resolve(part))) {
                    Path target = home.resolve(part);
                    Files.createDirectories(Objects.requireNonNull(target.getParent()));
                    Files.move(draft.resolve(part), target);
                }
            }
        } finally {
            FileSystemUtils.deleteRecursively(draft);
        }
    }
}
