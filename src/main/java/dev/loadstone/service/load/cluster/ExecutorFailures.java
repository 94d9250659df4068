package dev.loadstone.service.load.cluster;

import dev.loadstone.data.sql.SqlFailures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.service.load.state.FailureMessages;

/** Tells what another try may mend from what would only fail again. */
final class ExecutorFailures {
    private static final String ROLLED_BACK = "40";
    private static final String TOO_MANY_CONNECTIONS = "53300";

    private ExecutorFailures() {}

    static boolean mayPass(Throwable failure) {
        return SqlFailures.within(failure)
                .filter(database -> SqlFailures.isLostConnection(database)
                        || SqlFailures.hasState(database, ROLLED_BACK)
                        || SqlFailures.hasState(database, TOO_MANY_CONNECTIONS))
                .isPresent();
    }

    static LoadMessage of(Throwable failure, int packageNumber, String executor) {
        if (failure instanceof OutOfMemoryError) {
            // With a local master, the driver is the only executor.
            String memory = executor.equals("driver") ? "spark.driver.memory" : "spark.executor.memory";
            String text = "Spark's executor " + executor + " ran out of memory. Use smaller packages, or raise "
                    + memory + ".";
            return FailureMessages.plain(packageNumber, text);
        }
        return FailureMessages.of(failure, packageNumber, "The log of Spark's executor " + executor);
    }
}
