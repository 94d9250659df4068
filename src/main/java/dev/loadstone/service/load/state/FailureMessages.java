package dev.loadstone.service.load.state;

import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.data.sql.SqlFailures;
import dev.loadstone.engine.errors.PackageFailure;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.platform.database.Outage;
import java.sql.SQLException;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts whatever ended a request into the user's words. */
public final class FailureMessages {
    private static final Logger LOG = LoggerFactory.getLogger(FailureMessages.class);

    private FailureMessages() {}

    public static LoadMessage of(Throwable failure, int packageNumber) {
        return of(failure, packageNumber, "The server's log");
    }

    /** For a process with another log than the server's. */
    public static LoadMessage of(Throwable failure, int packageNumber, String log) {
        if (failure instanceof PackageFailure known) {
            return known.reason();
        }
        if (failure instanceof RoutineFailure routine) {
            return LoadMessage.error(
                    packageNumber, routine.record(), routine.where(), routine.line(), routine.getMessage());
        }
        if (failure instanceof Refusal || failure instanceof ReadFailure || failure instanceof InvalidValue) {
            return LoadMessage.error(packageNumber, 0, Place.NONE, 0, String.valueOf(failure.getMessage()));
        }
        if (failure instanceof Conflict || failure instanceof NotFound) {
            return plain(packageNumber, String.valueOf(failure.getMessage()));
        }
        Outage outage = Outage.of(failure).orElse(null);
        if (outage != null) {
            return plain(packageNumber, describe(outage));
        }
        SQLException database = SqlFailures.within(failure).orElse(null);
        if (database != null) {
            return ofDatabase(database, packageNumber);
        }
        LOG.error("A load failed unexpectedly", failure);
        return plain(packageNumber, "Loadstone itself failed. " + log + " has the details.");
    }

    private static String describe(Outage outage) {
        return switch (outage.cause()) {
            case OUT_OF_MEMORY ->
                "The server ran out of memory. Use smaller packages or fewer workers, or give Java more with -Xmx in JAVA_OPTS.";
            case DATABASE_AWAY ->
                "The connection to PostgreSQL was lost. Nothing was stored; resume the request once it is back.";
            case DISK_FULL -> outage.message() + " Nothing was stored.";
        };
    }

    private static LoadMessage ofDatabase(SQLException failure, int packageNumber) {
        ServerErrorMessage server = failure instanceof PSQLException postgres ? postgres.getServerErrorMessage() : null;
        String text = server == null
                ? failure.getMessage()
                : server.getMessage() + (server.getDetail() == null ? "" : ". " + server.getDetail());
        return LoadMessage.error(packageNumber, 0, Place.NONE, 0, "PostgreSQL reports: " + text);
    }

    public static LoadMessage plain(int packageNumber, String text) {
        return new LoadMessage("E", packageNumber, 0, Place.NONE, 0, text, false);
    }
}
