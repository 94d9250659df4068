package dev.loadstone.app.cli;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.database.SetupFailure;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The root of all commands. They end with 0 on success, 1 on failure, and 2 if they were called wrongly. */
@Command(
        name = "loadstone",
        description =
                "Designs, runs and monitors BW-style data loads on PostgreSQL. Without a command, serves the demo.",
        versionProvider = ProductVersion.class,
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT)
public final class LoadstoneCommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    private LoadstoneCommand() {}

    public static CommandLine commandLine(Map<String, String> variables) {
        Environment environment = new Environment(variables);
        return new CommandLine(new LoadstoneCommand())
                .addSubcommand(new ServeCommand(environment))
                .addSubcommand(new ImportCommand(environment))
                .addSubcommand(new ExportCommand(environment))
                .addSubcommand(new RenameCommand(environment))
                .addSubcommand(new StageCommand(environment))
                .addSubcommand(new RunCommand(environment))
                .addSubcommand(new SimulateCommand(environment))
                .addSubcommand(new TestCommand(environment))
                .addSubcommand(new StatusCommand(environment))
                .addSubcommand(new ReadyCommand(environment))
                .addSubcommand(new BackupCommand(environment))
                .addSubcommand(new RestoreCommand(environment))
                .addSubcommand(new ReportingRoleCommand(environment))
                .addSubcommand(new AbapCommand())
                // A file's name may well start with @.
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), true))
                .setErr(new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true))
                .setParameterExceptionHandler(LoadstoneCommand::explainUsage)
                .setExecutionExceptionHandler(LoadstoneCommand::explainFailure);
    }

    @Override
    public Integer call() {
        return spec.commandLine().execute("serve", "--demo");
    }

    private static int explainUsage(ParameterException wrong, String[] arguments) {
        CommandLine command = wrong.getCommandLine();
        command.getErr()
                .println(wrong.getMessage() + ". See: "
                        + command.getCommandSpec().qualifiedName() + " --help");
        return CommandLine.ExitCode.USAGE;
    }

    private static int explainFailure(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (!(failure instanceof SetupFailure || failure instanceof Refusal)) {
            throw failure;
        }
        command.getErr().println(failure.getMessage());
        return CommandLine.ExitCode.SOFTWARE;
    }
}
