package dev.loadstone.bench;

import java.util.List;

final class Timing {
    private Timing() {}

    @FunctionalInterface
    interface Action {
        void run() throws Exception;
    }

    static double seconds(Action action) throws Exception {
        long start = System.nanoTime();
        action.run();
        return (System.nanoTime() - start) / 1e9;
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
