package dev.loadstone.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Runs the server of a bare {@code java -jar} in a second JVM, with the options that the launcher script gives. A jar
 * cannot name JVM options, and these cannot be set in a running JVM.
 */
public final class TunedJvm {
    private static final String IS_CHILD = "loadstone.tuned-child";
    private static final Path HUGE_PAGES = Path.of("/sys/kernel/mm/transparent_hugepage/enabled");
    private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use\\w+GC");
    /** Whoever tunes the compiler or attaches a tool means this very JVM, and a tool's port can be opened only once. */
    private static final Pattern KEEPS_THIS_JVM =
            Pattern.compile("-(XX:Tier|XX:StartFlightRecording|agent|javaagent|Dcom\\.sun\\.management).*");

    private TunedJvm() {}

    public static boolean isWanted(List<String> arguments) {
        return (arguments.isEmpty() || arguments.getFirst().equals("serve"))
                && Files.isRegularFile(jar())
                && givenOptions().stream().noneMatch(KEEPS_THIS_JVM.asMatchPredicate());
    }

    /** Returns the server's exit status. */
    public static int serve(List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options());
        command.addAll(givenOptions());
        command.addAll(List.of("-D" + IS_CHILD + "=true", "-jar", jar().toString()));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO().redirectInput(ProcessBuilder.Redirect.PIPE);
        // What these hold is among the given options already.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process server = builder.start();
        Runtime.getRuntime().addShutdownHook(Thread.ofPlatform().unstarted(() -> {
            // Process.destroy would close the pipe too, which the server takes for a kill.
            server.toHandle().destroy();
            server.onExit().join();
        }));
        return server.onExit().join().exitValue();
    }

    /** A kill of the first JVM closes the pipe, and must end the server as abruptly. */
    public static void endWithParent() {
        if (Boolean.getBoolean(IS_CHILD)) {
            Thread.ofPlatform().name("parent-watch").daemon().start(() -> {
                try {
                    System.in.transferTo(OutputStream.nullOutputStream());
                } catch (IOException closed) {
                    // The parent is just as gone.
                }
                Runtime.getRuntime().halt(1);
            });
        }
    }

    private static List<String> options() throws IOException {
        List<String> options = new ArrayList<>();
        if (givenOptions().stream().noneMatch(COLLECTOR.asMatchPredicate())) {
            options.addAll(List.of("-XX:+UseParallelGC", "-XX:InitialRAMPercentage=10"));
        }
        try (InputStream file = Objects.requireNonNull(TunedJvm.class.getResourceAsStream("/jvm.options"))) {
            options.addAll(new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList());
        }
        if (Files.isReadable(HUGE_PAGES) && Files.readString(HUGE_PAGES).contains("[madvise]")) {
            options.add("-XX:+UseTransparentHugePages");
        }
        return options;
    }

    private static List<String> givenOptions() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments();
    }

    private static Path jar() {
        return Path.of(System.getProperty("java.class.path"));
    }
}
