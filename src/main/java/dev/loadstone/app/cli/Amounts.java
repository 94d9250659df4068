package dev.loadstone.app.cli;

import java.util.Locale;

/** Numbers as the commands print them. */
final class Amounts {
    private Amounts() {}

    static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    static String seconds(double millis) {
        return String.format(Locale.ROOT, "%,.1f s", millis / 1000);
    }
}
