package dev.loadstone.app.cli;

import dev.loadstone.platform.database.Backup;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "backup", description = "Writes the private database and its secrets to a file. The server may run.")
final class BackupCommand implements Runnable {
    private final Environment environment;

    @Spec
    private CommandSpec spec;

    @Mixin
    private HomeOption home;

    @Parameters(paramLabel = "FILE", description = "The zip file to make.")
    private Path file;

    BackupCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        environment.requirePrivateDatabase("pg_dump");
        long bytes = Backup.write(home.folder(environment), file);
        spec.commandLine().getOut().printf(Locale.ROOT, "Wrote %s (%,.1f MB).%n", file, bytes / 1e6);
    }
}
