package dev.loadstone.service.load.retention;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.audit.AuditAction;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.platform.security.RequiresAdmin;
import dev.loadstone.service.catalog.Catalog;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The retention settings, and their application. Requests and their totals are always kept. */
@Service
@RequiresAdmin
public class Retention {
    /** In the server's time zone: away from the nightly loads. */
    public static final LocalTime DAILY_AT = LocalTime.of(13, 0);

    private static final int REQUESTS_AT_ONCE = 500;

    private final Catalog catalog;
    private final ConnectionSource database;
    private final LoadConnections longWork;

    Retention(Catalog catalog, ConnectionSource database, LoadConnections longWork) {
        this.catalog = catalog;
        this.database = database;
        this.longWork = longWork;
    }

    public RetentionSettings settings() {
        return database.inTransaction(connection -> Jdbc.first(
                        connection,
                        "SELECT package_days, file_days, history_days FROM loadstone.retention",
                        row -> new RetentionSettings(
                                row.getObject(1, Integer.class),
                                row.getObject(2, Integer.class),
                                row.getObject(3, Integer.class)))
                .orElseThrow());
    }

    public void change(RetentionSettings settings) {
        database.inTransaction(connection -> {
            AuditAction.SET_RETENTION.record(
                    connection,
                    Name.of("RETENTION"),
                    "Packages " + period(settings.packageDays()) + ", files " + period(settings.fileDays())
                            + ", change logs " + period(settings.historyDays()));
            return Jdbc.update(
                    connection,
                    "UPDATE loadstone.retention SET package_days = ?, file_days = ?, history_days = ?",
                    settings.packageDays(),
                    settings.fileDays(),
                    settings.historyDays());
        });
    }

    private static String period(@Nullable Integer days) {
        return days == null ? "for ever" : days + " days";
    }

    /** The newest first. */
    public List<Cleanup> cleanups(int limit) {
        return database.inTransaction(connection -> Jdbc.list(
                connection,
                "SELECT ended_at, packages, files, history_rows FROM loadstone.cleanup ORDER BY ended_at DESC LIMIT ?",
                row -> new Cleanup(
                        row.getObject(1, OffsetDateTime.class).toInstant(),
                        row.getLong(2),
                        row.getLong(3),
                        row.getLong(4)),
                limit));
    }

    /** Removes what is past its retention, in many small transactions, while loads go on. */
    public synchronized Cleanup apply() {
        RetentionSettings settings = settings();
        long packages = olderThan(settings.packageDays(), this::removePackages);
        long files = olderThan(settings.fileDays(), new OldFiles(catalog, longWork)::remove);
        long historyRows = olderThan(settings.historyDays(), new OldHistory(catalog, longWork)::remove);
        database.inTransaction(connection -> Jdbc.update(
                connection,
                "INSERT INTO loadstone.cleanup (packages, files, history_rows) VALUES (?, ?, ?)",
                packages,
                files,
                historyRows));
        return new Cleanup(Instant.now(), packages, files, historyRows);
    }

    private static long olderThan(@Nullable Integer days, ToLongFunction<Instant> remove) {
        return days == null ? 0 : remove.applyAsLong(Instant.now().minus(Duration.ofDays(days)));
    }

    /** A request that can be resumed from its written packages needs their figures. */
    private long removePackages(Instant before) {
        long total = 0;
        long removed;
        do {
            removed = database.inTransaction(
                    connection -> Jdbc.update(connection, """
                    DELETE FROM loadstone.request_package WHERE request = ANY (ARRAY(
                        SELECT id FROM loadstone.request r
                        WHERE ended_at < ? AND (status IN ('GREEN', 'ROLLED_BACK') OR status IN ('RED', 'CANCELLED') AND NOT holds_packages)
                          AND EXISTS (SELECT FROM loadstone.request_package WHERE request = r.id)
                        LIMIT ?))""", before.atOffset(ZoneOffset.UTC), REQUESTS_AT_ONCE));
            total += removed;
        } while (removed > 0);
        return total;
    }
}
