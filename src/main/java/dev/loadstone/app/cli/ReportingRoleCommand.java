package dev.loadstone.app.cli;

import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.DatabaseRequirements;
import dev.loadstone.platform.database.PrivatePostgres;
import dev.loadstone.platform.database.ReportingRole;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "reporting-role",
        description = "Makes a database role that can only read the stores' views, or gives it a new password.")
final class ReportingRoleCommand implements Runnable {
    private final Environment environment;

    @Spec
    private CommandSpec spec;

    @Mixin
    private HomeOption home;

    @Parameters(paramLabel = "NAME", description = "The role's name in PostgreSQL.")
    private String name;

    ReportingRoleCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        DatabaseAddress access = environment
                .existingDatabase()
                .map(this::grant)
                .orElseGet(() -> PrivatePostgres.visit(home.folder(environment), this::grant));
        PrintWriter out = spec.commandLine().getOut();
        out.println("URL:      " + access.url());
        out.println("User:     " + access.user());
        out.println("Password: " + access.password());
        if (environment.existingDatabase().isEmpty()) {
            out.println("The port changes with each start, unless the server is given --db-port.");
        }
    }

    private DatabaseAddress grant(DatabaseAddress database) {
        DatabaseRequirements.check(database);
        return ReportingRole.grant(database, name);
    }
}
