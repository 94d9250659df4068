package dev.loadstone.testing;

import dev.loadstone.platform.database.Home;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.springframework.util.FileSystemUtils;

/** A home folder that is deleted when it is closed. */
record TemporaryHome(Home home) implements AutoCloseable {
    static TemporaryHome create() {
        try {
            return new TemporaryHome(Home.open(Files.createTempDirectory("loadstone-test")));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        try {
            home.close();
            FileSystemUtils.deleteRecursively(home.folder());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
