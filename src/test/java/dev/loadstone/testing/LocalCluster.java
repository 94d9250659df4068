package dev.loadstone.testing;

import dev.loadstone.platform.database.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** A standalone Spark master and its workers, each a process on 127.0.0.1, from the jars in target/spark. */
public final class LocalCluster implements AutoCloseable {
    private static final Path HOME = Path.of("target/spark").toAbsolutePath();
    private static final String LOOPBACK = "127.0.0.1";

    private final Path folder;
    private final String url;
    private final Process master;
    private final Deque<Process> workers = new ArrayDeque<>();
    private int started;

    /** Each worker offers one core. It returns before they are up; Spark's parts wait for each other. */
    public LocalCluster(Path folder, int workerCount) throws IOException {
        this.folder = Files.createDirectories(folder);
        int port = Ports.requireFree(LOOPBACK, 0, "the master's port");
        url = "spark://" + LOOPBACK + ":" + port;
        master = start("master.Master", "--port", String.valueOf(port));
        for (int worker = 0; worker < workerCount; worker++) {
            String work = folder.resolve("work" + worker).toString();
            workers.add(start("worker.Worker", "--cores", "1", "--memory", "2g", "--work-dir", work, url));
        }
    }

    private Process start(String role, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dspark.master.rest.enabled=false",
                "-cp",
                HOME.resolve("jars") + "/*",
                "org.apache.spark.deploy." + role,
                "--host",
                LOOPBACK,
                "--webui-port",
                "0"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(role + ++started + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME",
                        HOME.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        LOOPBACK,
                        "SPARK_LOCAL_DIRS",
                        folder.toString()));
        return builder.start();
    }

    /** The environment of a server that uses this cluster, with further Spark properties. */
    public Map<String, String> settings(String properties) throws IOException {
        Path file = Files.writeString(folder.resolve("spark.properties"), properties);
        return Map.of(
                "LOADSTONE_SPARK_HOME",
                HOME.toString(),
                "LOADSTONE_SPARK_MASTER",
                url,
                "LOADSTONE_SPARK_PROPERTIES",
                file.toString(),
                "SPARK_LOCAL_IP",
                LOOPBACK);
    }

    /** As a power cut would: the worker and its executor, without warning. */
    public void killWorker() {
        kill(workers.remove());
    }

    private static void kill(Process process) {
        List<ProcessHandle> executors = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        executors.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() {
        workers.forEach(LocalCluster::kill);
        kill(master);
    }
}
