package dev.loadstone.app.cli;

import dev.loadstone.app.server.Server;
import dev.loadstone.app.server.ServerOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Runs the server, until it gets SIGTERM or Ctrl-C.")
final class ServeCommand implements Runnable {
    private final Environment environment;

    @Spec
    private CommandSpec spec;

    @Mixin
    private HomeOption home;

    @Option(names = "--port", paramLabel = "PORT", defaultValue = "8080", description = "Default: ${DEFAULT-VALUE}.")
    private int port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            defaultValue = "127.0.0.1",
            description = "The address to listen on (default: ${DEFAULT-VALUE}).")
    private String host;

    @Option(names = "--demo", description = "Installs the demo model and its data.")
    private boolean demo;

    @Option(
            names = "--db-port",
            paramLabel = "PORT",
            description = "The port of the private database, for reporting tools (default: any free one).")
    private int databasePort;

    @Option(
            names = "--reset-admin-password",
            description = "Gives admin the password in LOADSTONE_ADMIN_PASSWORD, or a generated one.")
    private boolean resetAdminPassword;

    ServeCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        ServerOptions options = new ServerOptions(
                host,
                port,
                home.folder(environment),
                environment.existingDatabase(),
                databasePort,
                environment.get("LOADSTONE_ADMIN_PASSWORD"),
                resetAdminPassword,
                demo);
        try (Server server = new Server(options, spec.commandLine().getOut())) {
            throw server.serve();
        }
    }
}
