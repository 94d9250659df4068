package dev.loadstone.app.cli;

import dev.loadstone.platform.database.SetupFailure;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** A command that calls a running server. Its result goes to standard output, and all else to standard error. */
abstract class ClientCommand implements Callable<Integer> {
    /** What a command has to say, for scripts and for people. */
    record Outcome(boolean success, JsonNode json, List<String> lines) {
        static Outcome success(JsonNode json, String line) {
            return new Outcome(true, json, List.of(line));
        }
    }

    private final Environment environment;

    @Spec
    private CommandSpec spec;

    @Option(names = "--json", description = "Prints the result, or the refusal, as JSON.")
    private boolean json;

    ClientCommand(Environment environment) {
        this.environment = environment;
    }

    abstract Outcome execute(ApiClient api);

    @Override
    public final Integer call() {
        try {
            Outcome outcome = execute(new ApiClient(environment));
            print(outcome.json(), outcome.lines(), spec.commandLine().getOut());
            return outcome.success() ? ExitCode.OK : ExitCode.SOFTWARE;
        } catch (ApiRefusal refusal) {
            print(refusal.body(), refusal.lines(), err());
        } catch (SetupFailure failure) {
            print(
                    JsonNodeFactory.instance.objectNode().put("detail", failure.getMessage()),
                    List.of(failure.getMessage()),
                    err());
        }
        return ExitCode.SOFTWARE;
    }

    private void print(JsonNode forScripts, List<String> forPeople, PrintWriter writer) {
        if (json) {
            spec.commandLine().getOut().println(forScripts.toPrettyString());
        } else {
            // Messages quote values from files, and a terminal would obey the control characters among them.
            forPeople.forEach(line -> writer.println(line.replaceAll("[\\p{Cc}&&[^\\n]]", "?")));
        }
    }

    /** It is drawn only where a person watches, so logs stay clean. */
    @SuppressWarnings("SystemConsoleNull") // Java 22 to 24 always have a console; Java 17 has no other way to ask.
    final ProgressBar progressBar() {
        return new ProgressBar(System.console() == null ? new PrintWriter(Writer.nullWriter()) : err());
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }
}
