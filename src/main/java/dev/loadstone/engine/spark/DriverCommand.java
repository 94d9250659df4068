package dev.loadstone.engine.spark;

import dev.loadstone.model.problem.Refusal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Starts the driver the way that spark-submit does. That script itself need not be in the Spark home. */
final class DriverCommand {
    /** By name, because the server has none of Spark's classes to link it with. */
    private static final String MAIN_CLASS = "dev.loadstone.engine.spark.DriverMain";

    private DriverCommand() {}

    static Process start(SparkSettings settings, Path jar, Class<? extends TaskEntry> entry, Path log)
            throws IOException {
        List<String> ask = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                settings.home().resolve("jars") + "/*",
                "org.apache.spark.launcher.Main",
                "org.apache.spark.deploy.SparkSubmit",
                "--master",
                settings.master(),
                "--deploy-mode",
                "client",
                "--name",
                "Loadstone",
                "--class",
                MAIN_CLASS));
        if (settings.properties() != null) {
            ask.addAll(List.of("--properties-file", settings.properties().toString(), "--load-spark-defaults"));
        }
        ask.addAll(List.of(jar.toString(), entry.getName()));
        Files.deleteIfExists(log);
        Process launcher = start(ask, settings, log);
        // After a line that holds only a NUL come the command's words, each ended by one.
        String[] answer = new String(launcher.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split("\0\n", 2);
        if (launcher.onExit().join().exitValue() != 0 || answer.length < 2) {
            throw new Refusal("Spark's launcher refused to start the driver. Its log is " + log + ".");
        }
        return start(List.of(answer[1].split("\0")), settings, log);
    }

    private static Process start(List<String> command, SparkSettings settings, Path log) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("LOADSTONE_"));
        environment.put("SPARK_HOME", settings.home().toString());
        environment.put("SPARK_SCALA_VERSION", "2.13");
        return builder.start();
    }
}
