package dev.loadstone.platform.database;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** The folder where a server keeps its secrets and its private database. One process holds it at a time. */
public final class Home implements AutoCloseable {
    static final String SECRET_KEY = "secret.key";
    static final String LOCK = "lock";
    private static final int SECRET_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Path folder;
    private final FileChannel lock;

    private Home(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** Makes the folder if need be, and locks it. */
    public static Home open(Path folder) {
        return openIfFree(folder)
                .orElseThrow(() -> new SetupFailure("Another Loadstone is using the home folder " + folder
                        + ". Stop it, or choose another --home"));
    }

    static Optional<Home> openIfFree(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            }
            FileChannel lock =
                    FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            // The operating system frees the lock when the process ends, however it ends.
            if (lock.tryLock() == null) {
                lock.close();
                return Optional.empty();
            }
            return Optional.of(new Home(folder.toRealPath(), lock));
        } catch (OverlappingFileLockException heldByThisProcess) {
            // The channel stays open: closing it would free the holder's lock too.
            return Optional.empty();
        } catch (IOException failure) {
            throw new SetupFailure("Cannot use " + folder + " as the home folder", failure);
        }
    }

    public Path folder() {
        return folder;
    }

    /** The AES key for what is stored encrypted. It is kept apart from the database, so a dump does not reveal it. */
    public SecretKey secretKey() {
        return new SecretKeySpec(HexFormat.of().parseHex(secret(SECRET_KEY)), "AES");
    }

    /** The random text in the named file, made on first use. */
    synchronized String secret(String name) {
        Path file = folder.resolve(name);
        try {
            if (!Files.exists(file)) {
                byte[] secret = new byte[SECRET_BYTES];
                RANDOM.nextBytes(secret);
                // Only its owner can read a temporary file, and the rename shows it whole or not at all.
                Path draft = Files.createTempFile(folder, name, ".new");
                Files.writeString(
                        draft, HexFormat.of().formatHex(secret), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            }
            return Files.readString(file).strip();
        } catch (IOException failure) {
            throw new SetupFailure("Cannot use " + file, failure);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
