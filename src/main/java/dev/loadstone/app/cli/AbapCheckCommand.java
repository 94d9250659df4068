package dev.loadstone.app.cli;

import dev.loadstone.abap.CodeText;
import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.migration.Assessment;
import dev.loadstone.abap.migration.Assessor;
import dev.loadstone.abap.migration.MigrationReport;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.database.SetupFailure;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "check",
        description = "Prints a migration report: which routines run as they are, and what the others lack.")
final class AbapCheckCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PATH", description = "A routine, or a folder with .abap and .txt files at any depth.")
    private Path path;

    @Option(names = "--json", description = "Prints the report as JSON.")
    private boolean json;

    @Override
    public void run() {
        SortedMap<String, Assessment> routines = new TreeMap<>();
        if (Files.isDirectory(path)) {
            find().forEach(file -> routines.put(path.relativize(file).toString(), assess(file)));
        } else {
            routines.put(path.toString(), assess(path));
        }
        if (routines.isEmpty()) {
            throw new SetupFailure("There is no .abap or .txt file under " + path);
        }
        MigrationReport report = new MigrationReport(routines);
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(asJson(report).toPrettyString());
        } else {
            // Messages quote the files, and a terminal would obey the control characters among them.
            report.lines().forEach(line -> out.println(line.replaceAll("\\p{Cc}", "?")));
        }
    }

    /** Hidden files and folders, such as Git's, are passed over. */
    private List<Path> find() {
        try (Stream<Path> paths = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(file ->
                            path.relativize(file).toString().matches("(?i)([^./][^/]*/)*[^./][^/]*\\.(abap|txt)"))
                    .filter(Files::isRegularFile)
                    .toList();
        } catch (IOException | UncheckedIOException failure) {
            throw new SetupFailure("Cannot read " + path, Objects.requireNonNullElse(failure.getCause(), failure));
        }
    }

    /** A file that is no text is one faulty routine, and does not end the report. */
    private static Assessment assess(Path file) {
        try (InputStream source = Files.newInputStream(file)) {
            return Assessor.assess(CodeText.read(source));
        } catch (Refusal notCode) {
            return new Assessment(List.of(CodeProblem.syntax(Position.START, notCode.getMessage())), List.of());
        } catch (IOException failure) {
            throw new SetupFailure("Cannot read " + file, failure);
        }
    }

    private static ObjectNode asJson(MigrationReport report) {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ArrayNode routines = root.putArray("routines");
        report.routines().forEach((name, assessment) -> {
            ObjectNode routine = routines.addObject().put("file", name).put("verdict", Words.of(assessment.verdict()));
            ArrayNode problems = routine.putArray("problems");
            assessment
                    .problems()
                    .forEach(problem -> problems.addObject()
                            .put("line", problem.at().line())
                            .put("column", problem.at().column())
                            .put("kind", problem.kind().word())
                            .put("message", problem.message()));
            ArrayNode needs = routine.putArray("needs");
            assessment
                    .needs()
                    .forEach(need ->
                            needs.addObject().put("kind", Words.of(need.kind())).put("name", need.name()));
        });
        ObjectNode totals = root.putObject("totals");
        for (Assessment.Verdict verdict : Assessment.Verdict.values()) {
            totals.put(Words.of(verdict), report.count(verdict));
        }
        return root;
    }
}
