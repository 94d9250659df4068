package dev.loadstone.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.TestApi;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** The packaged jar, serving in a process of its own, from a folder that holds nothing else. */
public final class ServerProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final Pattern READY = Pattern.compile("ready at (\\S+)\nSign in .*\n");

    private final Process process;
    private final Path log;

    public ServerProcess(Path home, Map<String, String> environment, String... options) throws IOException {
        // A test is over before the optimizing compiler would pay.
        this(bareJar("-XX:TieredStopAtLevel=1", "-XX:+UseParallelGC"), home, environment, options);
    }

    ServerProcess(List<String> program, Path home, Map<String, String> environment, String... options)
            throws IOException {
        Path folder = Files.createTempDirectory(home.getParent(), "run");
        log = folder.resolve("log");
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of("serve", "--port=0", "--home=" + home));
        command.addAll(List.of(options));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.startsWith("LOADSTONE_") || name.equals("JAVA_TOOL_OPTIONS"));
        builder.environment().putAll(environment);
        process = builder.start();
    }

    static List<String> bareJar(String... jvmOptions) {
        List<String> command = new ArrayList<>(List.of(jvmOptions));
        command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(
                "-jar",
                Path.of(System.getProperty("loadstone.jar", "target/loadstone.jar"))
                        .toAbsolutePath()
                        .toString()));
        return command;
    }

    List<String> tuningOptions() {
        return tuningOptions(process.toHandle());
    }

    static List<String> tuningOptions(ProcessHandle jvm) {
        return Stream.of(jvm.info().arguments().orElse(new String[0]))
                .filter(option -> option.startsWith("-XX:"))
                .toList();
    }

    /** The JVM that a bare jar starts. */
    ProcessHandle awaitChild() {
        return Awaitility.await()
                .atMost(PATIENCE)
                .until(
                        () -> process.children()
                                .filter(child -> !tuningOptions(child).isEmpty())
                                .findAny(),
                        Optional::isPresent)
                .orElseThrow();
    }

    String generatedPassword() {
        return output().replaceFirst("(?s).*with the password (\\S+).*", "$1");
    }

    /** Waits until it serves. */
    public String url() {
        Awaitility.await()
                .atMost(PATIENCE)
                .until(() -> !process.isAlive() || READY.matcher(output()).find());
        Matcher ready = READY.matcher(output());
        assertThat(ready.find()).as(output()).isTrue();
        TestApi anybody = new TestApi(ready.group(1), Map.of());
        Awaitility.await()
                .atMost(PATIENCE)
                .until(() -> anybody.get("/actuator/health").status() == 200);
        return ready.group(1);
    }

    TestApi admin(String password) {
        return new TestApi(url() + "/api/v1", Map.of()).signedIn("admin", password);
    }

    String output() {
        try {
            return Files.readString(log);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Waits for it to give up, and returns the one line that says why. */
    String refusal() {
        awaitEnd();
        assertThat(process.exitValue()).isOne();
        assertThat(output().lines()).hasSize(1);
        return output();
    }

    void kill() {
        process.destroyForcibly();
        awaitEnd();
    }

    @Override
    public void close() {
        process.destroy();
        awaitEnd();
    }

    private void awaitEnd() {
        Awaitility.await().atMost(PATIENCE).until(() -> !process.isAlive());
    }
}
