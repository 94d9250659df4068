package dev.loadstone.app.cli;

import java.io.PrintWriter;
import java.util.Locale;

/** One line of a terminal that is drawn over and over, and wiped at the end. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    private final PrintWriter terminal;
    private String shown = "";

    ProgressBar(PrintWriter terminal) {
        this.terminal = terminal;
    }

    /** Shows a share from 0 to 1. */
    synchronized void show(double share, String note) {
        int percent = (int) (100 * Math.max(0, Math.min(1, share)));
        int filled = percent * WIDTH / 100;
        draw(String.format(
                Locale.ROOT, "[%s%s] %3d%%  %s", "#".repeat(filled), "-".repeat(WIDTH - filled), percent, note));
    }

    private void draw(String line) {
        if (!line.equals(shown)) {
            terminal.print("\r" + line + " ".repeat(Math.max(0, shown.length() - line.length())));
            terminal.flush();
            shown = line;
        }
    }

    @Override
    public synchronized void close() {
        draw("");
        terminal.print("\r");
        terminal.flush();
    }
}
