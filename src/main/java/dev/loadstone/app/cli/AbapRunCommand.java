package dev.loadstone.app.cli;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CodeText;
import dev.loadstone.abap.SnippetHost;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.database.SetupFailure;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Runs a snippet and prints what it writes. It has no stores to read.")
final class AbapRunCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "ABAP in UTF-8.")
    private Path file;

    @Override
    public Integer call() {
        try (InputStream source = Files.newInputStream(file)) {
            String output = AbapCompiler.runSnippet(
                    CodeText.read(source), Model.EMPTY, SnippetHost.withoutStores(System.getProperty("user.name")));
            output.lines().forEach(spec.commandLine().getOut()::println);
            return ExitCode.OK;
        } catch (IOException failure) {
            throw new SetupFailure("Cannot read " + file, failure);
        } catch (Refusal refusal) {
            PrintWriter errors = spec.commandLine().getErr();
            if (refusal.problems().isEmpty()) {
                throw refusal;
            }
            for (Problem problem : refusal.problems()) {
                errors.println(file + ":" + problem.line() + (problem.column() > 0 ? ":" + problem.column() : "") + ": "
                        + problem.message());
            }
            return ExitCode.SOFTWARE;
        }
    }
}
