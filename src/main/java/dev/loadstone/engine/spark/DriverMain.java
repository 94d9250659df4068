package dev.loadstone.engine.spark;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.slf4j.LoggerFactory;

/**
 * The Spark application. It takes tasks from its standard input and ends when that does, so it never outlives its
 * server. Each task is a Spark job of its own, because packages are cut while the first ones run.
 */
public final class DriverMain {
    private static final String PATIENCE = "spark.loadstone.executorWait";
    private static final PrintStream TO_SERVER = System.out;

    private final JavaSparkContext spark;
    private final String entryClass;
    private final Map<Long, Broadcast<byte[]>> jobs = new HashMap<>();
    private final ExecutorService awaiting = Executors.newCachedThreadPool();
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private Instant lastSeen = Instant.now();

    private DriverMain(JavaSparkContext spark, String entryClass) {
        this.spark = spark;
        this.entryClass = entryClass;
    }

    /** The argument names the class of the {@link TaskEntry}. */
    public static void main(String[] arguments) {
        // Whatever else is printed belongs in the log.
        System.setOut(System.err);
        SparkConf conf = new SparkConf()
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.ui.showConsoleProgress", "false")
                .setIfMissing("spark.log.level", "WARN")
                // A second try ends the sessions of the first, so two at once would end each other.
                .set("spark.speculation", "false");
        try (BufferedReader server = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
                JavaSparkContext spark = new JavaSparkContext(conf)) {
            DriverMain driver = new DriverMain(spark, arguments[0]);
            driver.watch(Duration.ofSeconds(conf.getTimeAsSeconds(PATIENCE, "60s")));
            for (String line = server.readLine(); line != null; line = server.readLine()) {
                driver.obey(Message.parse(line).orElseThrow());
            }
        } catch (Exception failure) {
            // Scala throws checked exceptions without declaring them.
            LoggerFactory.getLogger(DriverMain.class).error("The driver failed", failure);
            end(firstLine(failure));
        }
        System.exit(0);
    }

    private void obey(Message message) {
        String group = "load-" + message.job();
        switch (message.kind()) {
            case OPEN -> jobs.put(message.job(), spark.broadcast(message.content()));
            case RUN -> {
                spark.setJobGroup(group, "Loadstone", true);
                JavaFutureAction<List<byte[]>> result = spark.parallelize(List.of(message.content()), 1)
                        .map(new TaskFunction(
                                entryClass, message.job(), Objects.requireNonNull(jobs.get(message.job()))))
                        .collectAsync();
                awaiting.execute(() -> send(answer(message.task(), result)));
            }
            case CLOSE -> {
                spark.cancelJobGroup(group);
                // Spark frees the broadcast once nothing refers to it.
                jobs.remove(message.job());
            }
            case DONE, FAILED, ENDED -> throw new IllegalArgumentException("A driver takes no " + message.kind());
        }
    }

    private static Message answer(long task, Future<List<byte[]>> result) {
        try {
            return new Message(Message.Kind.DONE, 0, task, result.get().get(0));
        } catch (ExecutionException | InterruptedException | RuntimeException failure) {
            return Message.ofText(Message.Kind.FAILED, task, firstLine(failure));
        }
    }

    /** Spark would let tasks wait for ever for an executor. */
    private void watch(Duration patience) {
        Future<?> unused = clock.scheduleWithFixedDelay(() -> lookForExecutors(patience), 0, 1, TimeUnit.SECONDS);
    }

    private void lookForExecutors(Duration patience) {
        try {
            if (spark.sc().isStopped()) {
                end("Spark has stopped the application.");
            }
            // The driver is listed too.
            if (spark.isLocal() || spark.sc().statusTracker().getExecutorInfos().length > 1) {
                lastSeen = Instant.now();
            } else if (Instant.now().isAfter(lastSeen.plus(patience))) {
                end(
                        "The cluster gave it no executor for " + patience.toSeconds()
                                + " seconds. See whether the workers run, have free cores and memory, and can reach this server.");
            }
        } catch (Throwable failure) {
            // The executor would end the schedule without a word.
            LoggerFactory.getLogger(DriverMain.class).error("The driver cannot watch its executors", failure);
            end(firstLine(failure));
        }
    }

    private static void end(String reason) {
        send(Message.ofText(Message.Kind.ENDED, 0, reason));
        System.exit(1);
    }

    private static void send(Message message) {
        TO_SERVER.println(message.line());
    }

    private static String firstLine(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String text = root instanceof TaskFunction.Failure ? root.getMessage() : root.toString();
        return String.valueOf(text).lines().findFirst().orElse("");
    }
}
