package dev.loadstone.bench;

import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.testing.LocalCluster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.springframework.util.FileSystemUtils;

/** Times one load in both engines, with a master and two workers on this machine. That shows overhead, not scaling. */
public final class SparkBenchmark {
    private static final int ITEMS = 1_000_000;
    private static final int WORKERS = 2;
    private static final int WARM_UP_RUNS = 2;
    private static final int TIMED_RUNS = 3;

    private final BenchServer server;
    private int targets;

    private SparkBenchmark(BenchServer server) {
        this.server = server;
    }

    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createTempDirectory("loadstone-cluster");
        try (LocalCluster cluster = new LocalCluster(folder, WORKERS);
                BenchServer server = new BenchServer(
                        "-Xmx2g", cluster.settings("spark.executor.extraJavaOptions -XX:+UseParallelGC"))) {
            SourceTables.create(server, ITEMS, 0);
            new SparkBenchmark(server).measure();
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    private void measure() throws Exception {
        String oneDocument = "filter: {DOC: ['0000000001']}";
        print("first load on Spark, 4 rows", "%.1f s", timeLoad("spark", oneDocument));
        print("next load on Spark, 4 rows", "%.2f s", timeLoad("spark", oneDocument));
        List<Double> embedded = new ArrayList<>();
        List<Double> spark = new ArrayList<>();
        List<Double> writing = new ArrayList<>();
        for (int run = 0; run < WARM_UP_RUNS + TIMED_RUNS; run++) {
            embedded.add(timeLoad("embedded", ""));
            spark.add(timeLoad("spark", ""));
            writing.add(copiedRowsPerSecond());
        }
        print("embedded", "%.2f s", median(embedded));
        print("Spark", "%.2f s", median(spark));
        print(
                "overhead per package",
                "%.0f ms",
                1000 * (median(spark) - median(embedded)) * WORKERS * DtpDefinition.DEFAULT_PACKAGE_SIZE / ITEMS);
        print("one session copies", "%.0f rows/s", median(writing));
    }

    private double timeLoad(String engine, String more) throws Exception {
        String target = "TARGET" + ++targets;
        server.model(Workload.WITH_RULES.model(
                target, "ITEMS", "engine: " + engine + "\nworkers: " + WORKERS + "\n" + more));
        return Timing.seconds(() -> server.load(target));
    }

    /** The rows of the last load by binary COPY, with no work left for the client. */
    private double copiedRowsPerSecond() throws Exception {
        String rows = "loadstone_data." + Sql.identifier("target" + targets + "$rows");
        server.sql("DROP TABLE IF EXISTS copied; CREATE TABLE copied (LIKE " + rows + " INCLUDING INDEXES)");
        try (Connection connection = server.database().open()) {
            CopyManager copy = connection.unwrap(PGConnection.class).getCopyAPI();
            ByteArrayOutputStream tuples = new ByteArrayOutputStream();
            long count = copy.copyOut("COPY (TABLE " + rows + ") TO STDOUT (FORMAT binary)", tuples);
            InputStream ready = new ByteArrayInputStream(tuples.toByteArray());
            return count / Timing.seconds(() -> copy.copyIn("COPY copied FROM STDIN (FORMAT binary)", ready));
        }
    }

    private static double median(List<Double> runs) {
        return Timing.median(runs.subList(WARM_UP_RUNS, runs.size()));
    }

    private static void print(String what, String format, double figure) {
        System.out.println(what + ": " + String.format(Locale.ROOT, format, figure));
    }
}
