package dev.loadstone.bench;

import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Times the pages on 100,000 requests, and a load beside open dashboards. The arguments are the packages per request
 * and the rows of that load.
 */
public final class HistoryBenchmark {
    private static final int VISITS = 7;
    private static final int DASHBOARDS = 20;
    private static final int ROUNDS = 7;

    private static final List<String> PAGES = List.of(
            "overview",
            "trends?dtp=D1&period=1y",
            "trends?dtp=FREQUENT&period=1y",
            "trends?chain=C1&period=1y",
            "trends?chain=FREQUENT&period=1y",
            "costs?period=30d",
            "costs?period=1y",
            "compare?b=60000",
            "chains",
            "chains/C1",
            "chains/FREQUENT",
            "loads",
            "requests",
            "requests?dtp=FREQUENT&status=red",
            "requests/60000");

    private HistoryBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        int packages = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 20;
        int rows = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 3_000_000;
        try (BenchServer server = new BenchServer("-Xmx2g")) {
            server.model(HistoryModel.model());
            stage(server, "SMALL_IN", 1_000);
            stage(server, "BIG_IN", rows);
            server.load("MATERIAL");
            server.load("FREQUENT");
            server.sql(Files.readString(Path.of("bench/history.sql")).replace(":packages", String.valueOf(packages)));
            server.sql("VACUUM ANALYZE");
            server.sql("CHECKPOINT");
            System.out.println(
                    server.text(
                            "SELECT count(*) || ' requests, ' || (SELECT count(*) FROM loadstone.request_package) || ' packages' FROM loadstone.request"));
            timePages(server);
            timeLoadBesideDashboards(server, rows);
        }
    }

    private static void stage(BenchServer server, String source, int rows) throws Exception {
        Path file = server.folder().resolve(source + ".csv");
        Files.writeString(
                file,
                IntStream.rangeClosed(1, rows)
                        .mapToObj(key -> key + "," + key % 1_000)
                        .collect(Collectors.joining("\n", "K,M\n", "")));
        server.stage(source, file);
    }

    /** From the click to the server's whole answer, so the page's queries take less. */
    private static void timePages(BenchServer server) throws Exception {
        System.out.printf("%-36s %9s %9s   (limit 0.5 s)%n", "Page", "first", "median");
        try (BrowserTab tab = new BrowserTab(server)) {
            for (String page : PAGES) {
                time(page, () -> tab.open("account"), () -> tab.open(page));
            }
        }
        time(
                "the last 50 requests, by the API",
                () -> {},
                () -> server.call(
                        "GET",
                        "/requests?offset=99950&limit=50",
                        "application/json",
                        HttpRequest.BodyPublishers.noBody()));
    }

    private static void time(String label, Timing.Action before, Timing.Action visit) throws Exception {
        List<Double> seconds = new ArrayList<>();
        for (int count = 0; count < VISITS; count++) {
            before.run();
            seconds.add(Timing.seconds(visit));
        }
        System.out.printf(Locale.ROOT, "%-36s %7.3f s %7.3f s%n", label, seconds.get(0), Timing.median(seconds));
    }

    /** In turns, so that a drift of the machine counts for both. */
    private static void timeLoadBesideDashboards(BenchServer server, int rows) throws Exception {
        List<BrowserTab> tabs = new ArrayList<>();
        while (tabs.size() < DASHBOARDS) {
            tabs.add(new BrowserTab(server));
        }
        timeLoad(server, tabs, "overview");
        List<Double> alone = new ArrayList<>();
        List<Double> watched = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            alone.add(timeLoad(server, tabs, "account"));
            watched.add(timeLoad(server, tabs, "overview"));
        }
        int fewestPushes = tabs.stream().mapToInt(BrowserTab::pushes).min().orElseThrow();
        for (BrowserTab tab : tabs) {
            tab.open("account");
            tab.close();
        }
        if (fewestPushes < ROUNDS) {
            throw new IllegalStateException("A dashboard got only " + fewestPushes + " pushes, so it was not live");
        }
        double slowing = Timing.median(watched) / Timing.median(alone) - 1;
        System.out.printf(
                Locale.ROOT,
                "%,d rows: %.2f s alone, %.2f s beside %d overviews (%d pushes each): %+.1f%%   (limit 10%%)%n",
                rows,
                Timing.median(alone),
                Timing.median(watched),
                DASHBOARDS,
                fewestPushes,
                slowing * 100);
    }

    private static double timeLoad(BenchServer server, List<BrowserTab> tabs, String page) throws Exception {
        for (BrowserTab tab : tabs) {
            tab.open(page);
        }
        server.sql("CHECKPOINT");
        return Timing.seconds(() -> server.load("BIG"));
    }
}
