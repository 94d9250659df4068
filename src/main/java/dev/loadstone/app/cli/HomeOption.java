package dev.loadstone.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --home}, for the commands that work on a server's own folder. */
final class HomeOption {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            description =
                    "The folder for the private database and the secret key (default: LOADSTONE_HOME, or ~/.loadstone).")
    private @Nullable Path folder;

    Path folder(Environment environment) {
        return Optional.ofNullable(folder)
                .or(() -> environment.get("LOADSTONE_HOME").map(Path::of))
                .orElseGet(() -> Path.of(environment.get("HOME").orElse(System.getProperty("user.home")), ".loadstone"))
                .toAbsolutePath()
                .normalize();
    }
}
