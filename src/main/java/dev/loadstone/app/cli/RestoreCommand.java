package dev.loadstone.app.cli;

import dev.loadstone.platform.database.Restore;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "restore", description = "Makes a new home folder out of a backup.")
final class RestoreCommand implements Runnable {
    private final Environment environment;

    @Spec
    private CommandSpec spec;

    @Mixin
    private HomeOption home;

    @Parameters(paramLabel = "FILE", description = "A file that backup wrote.")
    private Path file;

    RestoreCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        environment.requirePrivateDatabase("pg_restore");
        Path folder = home.folder(environment);
        Restore.into(folder, file);
        spec.commandLine().getOut().println("Restored. Start the server with: loadstone serve --home " + folder);
    }
}
