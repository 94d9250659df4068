package dev.loadstone.bench;

import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Texts;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** Times loads beside one SQL statement that does the same work. Arguments: a number of items, names of workloads. */
public final class LoadsBenchmark {
    private static final int TIMED_RUNS = 3;
    private static final int ITEMS_PER_DOCUMENT = 4;

    private final BenchServer server;
    private final int items;
    private final Path csv;
    private int targets;

    private LoadsBenchmark(BenchServer server, int items) {
        this.server = server;
        this.items = items;
        csv = server.folder().resolve("items.csv");
    }

    public static void main(String[] arguments) throws Exception {
        int items = Arrays.stream(arguments)
                .filter(Texts::isDigits)
                .mapToInt(Integer::parseInt)
                .findFirst()
                .orElse(1_000_000);
        List<Workload> named = Workload.ALL.stream()
                .filter(workload -> List.of(arguments).contains(workload.name()))
                .toList();
        List<Workload> workloads = named.isEmpty() ? Workload.ALL : named;
        try (BenchServer server = new BenchServer("-Xmx2g")) {
            SourceTables.create(server, items, workloads.stream().anyMatch(Workload::readsConditions) ? 12 : 0);
            LoadsBenchmark benchmark = new LoadsBenchmark(server, items);
            benchmark.writeFile();
            for (Workload workload : workloads) {
                benchmark.measure(workload);
            }
        }
    }

    /** The SQL and the load take turns. The first run of each only warms up. */
    private void measure(Workload workload) throws Exception {
        List<Double> sql = new ArrayList<>();
        List<Double> load = new ArrayList<>();
        for (int run = 0; run <= (workload.share() < 1 ? 1 : TIMED_RUNS); run++) {
            sql.add(timeSql(workload));
            load.add(timeLoad(workload));
        }
        double sqlSeconds = Timing.median(sql.subList(1, sql.size()));
        double loadSeconds = Timing.median(load.subList(1, load.size()));
        System.out.printf(
                Locale.ROOT,
                "%-20s SQL %6.2f s   load %7.2f s   ratio %6.2f%s%n",
                workload.name(),
                sqlSeconds,
                loadSeconds,
                loadSeconds / sqlSeconds,
                workload.share() < 1
                        ? "   (scaled from " + Math.round(workload.share() * 100) + "% of the items)"
                        : "");
    }

    private double timeSql(Workload workload) throws Exception {
        server.sql("DROP TABLE IF EXISTS base, base_log; CREATE TABLE base AS " + workload.select()
                + " LIMIT 0; CREATE TABLE base_log (LIKE base)");
        if (workload.readsFile()) {
            return Timing.seconds(this::copyFileIn);
        }
        String insert = "INSERT INTO base " + workload.select();
        if (workload.activates()) {
            server.sql("ALTER TABLE base ADD PRIMARY KEY (doc, item)");
            return Timing.seconds(() -> server.sql("WITH new AS (" + insert
                    + " ON CONFLICT DO NOTHING RETURNING *) INSERT INTO base_log SELECT * FROM new"));
        }
        return Timing.seconds(() -> server.sql(insert));
    }

    private double timeLoad(Workload workload) throws Exception {
        String target = "TARGET" + ++targets;
        String source = workload.readsFile() ? target + "_FILE" : "ITEMS";
        String lastDocument =
                String.format(Locale.ROOT, "%010d", Math.round(items * workload.share()) / ITEMS_PER_DOCUMENT - 1);
        if (workload.readsFile()) {
            server.model("kind: source\nname: " + source + "\nfile: {}\n" + Workload.ITEM_FIELDS);
        }
        // As many packages as the whole load would have, so that all workers are busy.
        String part = "filter: {DOC: [{to: " + lastDocument + "}]}\npackage-size: "
                + Math.round(DtpDefinition.DEFAULT_PACKAGE_SIZE * workload.share());
        server.model(workload.model(target, source, workload.share() < 1 ? part : ""));
        double seconds = Timing.seconds(() -> {
            if (workload.readsFile()) {
                server.stage(source, csv);
            }
            server.load(target);
        });
        String digest = "SELECT count(*) || ' rows, sum ' || round(sum(" + workload.checksum() + "), 3) FROM ";
        String expected =
                server.text(digest + "base" + (workload.share() < 1 ? " WHERE doc <= '" + lastDocument + "'" : ""));
        String stored = server.text(digest + "bw." + target);
        if (!expected.equals(stored)) {
            throw new IllegalStateException(workload.name() + " stored " + stored + ", but the SQL gives " + expected);
        }
        return seconds / workload.share();
    }

    private void writeFile() throws SQLException, IOException {
        try (Connection connection = server.database().open();
                OutputStream file = new BufferedOutputStream(Files.newOutputStream(csv))) {
            copyApi(connection).copyOut("COPY erp.items TO STDOUT CSV HEADER", file);
        }
    }

    private void copyFileIn() throws SQLException, IOException {
        try (Connection connection = server.database().open();
                InputStream file = Files.newInputStream(csv)) {
            copyApi(connection).copyIn("COPY base FROM STDIN CSV HEADER", file);
        }
    }

    private static CopyManager copyApi(Connection connection) throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI();
    }
}
