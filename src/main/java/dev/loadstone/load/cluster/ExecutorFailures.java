package dev.loadstone.load.cluster;

import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.load.run.FailureMessages;
import java.sql.SQLException;
import java.util.List;

/** Tells what another try may mend from what would only fail again. */
final class ExecutorFailures {
    /** A lost connection, an ended session, a deadlock and too many connections. */
    private static final List<String> PASSING_STATES = List.of("08", "57P", "40", "53300");

    private ExecutorFailures() {}

    static boolean mayPass(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException database) {
                return PASSING_STATES.stream().anyMatch(String.valueOf(database.getSQLState())::startsWith);
            }
        }
        return false;
    }

    static LoadMessage of(Throwable failure, int packageNumber, String executor) {
        if (failure instanceof OutOfMemoryError) {
            // With a local master, the driver is the only executor.
            String memory = executor.equals("driver") ? "spark.driver.memory" : "spark.executor.memory";
            String text = "Spark's executor " + executor + " ran out of memory. Use smaller packages, or raise "
                    + memory + ".";
            return new LoadMessage("E", packageNumber, 0, "", 0, text, false);
        }
        return FailureMessages.of(failure, packageNumber, "The log of Spark's executor " + executor);
    }
}
