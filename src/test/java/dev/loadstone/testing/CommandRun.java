package dev.loadstone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.app.cli.LoadstoneCommand;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.stream.Stream;

/** One call of the command line inside this JVM, with what it printed. */
public record CommandRun(int status, String out, String err) {
    public static CommandRun of(Map<String, String> environment, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = LoadstoneCommand.commandLine(environment)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new CommandRun(status, out.toString(), err.toString());
    }

    public CommandRun expect(int expected) {
        assertThat(status).as("the exit status after %s%s", out, err).isEqualTo(expected);
        return this;
    }

    /** The one line of a failure. */
    public String failure() {
        assertThat(expect(1).err().lines()).hasSize(1);
        return err.strip();
    }
}
