package dev.loadstone.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Loads one million items, then ten million, in a heap of 1 GB at the default package size. */
public final class MemoryBenchmark {
    private static final int RUNS = 3;

    private MemoryBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        try (BenchServer server = new BenchServer("-Xmx1g")) {
            double small = medianSeconds(server, 1_000_000);
            double large = medianSeconds(server, 10_000_000);
            System.out.printf(
                    Locale.ROOT,
                    "1 million items %.2f s   10 million items %.2f s   factor %.1f%n",
                    small,
                    large,
                    large / small);
        }
    }

    private static double medianSeconds(BenchServer server, int items) throws Exception {
        SourceTables.create(server, items, 0);
        List<Double> seconds = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            String target = "ITEMS" + items + "_" + run;
            server.model(Workload.WITH_RULES.model(target, "ITEMS", ""));
            seconds.add(Timing.seconds(() -> server.load(target)));
        }
        return Timing.median(seconds);
    }
}
