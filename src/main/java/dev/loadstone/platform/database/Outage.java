package dev.loadstone.platform.database;

import dev.loadstone.data.sql.SqlFailures;
import java.io.File;
import java.io.IOException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** A failure for which neither the caller nor the code is to blame, in the user's words. */
public record Outage(Cause cause, String message) {
    private static final Pattern NO_SPACE = Pattern.compile("No space left on device|(Disk|Disc) quota exceeded");

    /** PostgreSQL ends all sessions when it finds no room for another file of its log, which has this size. */
    private static final long LOG_FILE_BYTES = 16 << 20;

    private static volatile @Nullable File privateDatabase;

    public enum Cause {
        DATABASE_AWAY,
        DISK_FULL,
        OUT_OF_MEMORY
    }

    public static Optional<Outage> of(Throwable failure) {
        if (isOutOfMemory(failure)) {
            return Optional.of(new Outage(
                    Cause.OUT_OF_MEMORY,
                    "The server ran out of memory. Try again, or give Java more with -Xmx in JAVA_OPTS."));
        }
        List<Throwable> causes =
                Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
        boolean away = causes.stream().anyMatch(cause -> cause instanceof SQLException sql && isAway(sql));
        File folder = privateDatabase;
        if (causes.stream().anyMatch(Outage::isFullDatabaseDisk)
                || (away && folder != null && folder.getUsableSpace() < LOG_FILE_BYTES)) {
            return Optional.of(
                    new Outage(Cause.DISK_FULL, "The database's disk is full. Free some space, then try again."));
        }
        if (causes.stream().anyMatch(cause -> cause instanceof IOException && saysNoSpace(cause))) {
            return Optional.of(new Outage(
                    Cause.DISK_FULL,
                    "The server's disk is full. Free some space in its home and in "
                            + System.getProperty("java.io.tmpdir") + ", then try again."));
        }
        return away
                ? Optional.of(new Outage(Cause.DATABASE_AWAY, "The database is out of reach. Try again shortly."))
                : Optional.empty();
    }

    public static boolean is(Cause cause, Throwable failure) {
        return of(failure).filter(outage -> outage.cause() == cause).isPresent();
    }

    /** Needs no memory itself. */
    public static boolean isOutOfMemory(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                return true;
            }
        }
        return false;
    }

    /** Until it is closed, a lost connection is put down to this database's disk if that is full. */
    public static AutoCloseable watchDiskOf(PrivatePostgres postgres) {
        privateDatabase = postgres.dataFolder().toFile();
        return () -> privateDatabase = null;
    }

    // A fatal error ends or refuses a session. The pool gives no state if it has no connection, or has thrown one away.
    private static boolean isAway(SQLException failure) {
        ServerErrorMessage error = failure instanceof PSQLException known ? known.getServerErrorMessage() : null;
        return SqlFailures.isLostConnection(failure)
                || (error != null && String.valueOf(error.getSeverity()).matches("FATAL|PANIC"))
                || failure instanceof SQLTransientConnectionException
                || "Connection is closed".equals(failure.getMessage());
    }

    // An exceeded quota has no state of its own, and comes as an internal error.
    private static boolean isFullDatabaseDisk(Throwable cause) {
        return cause instanceof SQLException sql
                && (SqlFailures.hasState(sql, "53100") || (SqlFailures.hasState(sql, "XX000") && saysNoSpace(sql)));
    }

    private static boolean saysNoSpace(Throwable cause) {
        return NO_SPACE.matcher(String.valueOf(cause.getMessage())).find();
    }
}
