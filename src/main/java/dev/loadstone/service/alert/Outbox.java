package dev.loadstone.service.alert;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The stored destinations, and the alerts for each. */
@Component
class Outbox {
    /** With pauses that double from half a minute, these span about four hours. */
    static final int MOST_ATTEMPTS = 10;

    private static final Duration FIRST_PAUSE = Duration.ofSeconds(30);
    private static final String DELIVERIES = """
            SELECT a.id AS alert, a.kind, a.subject, a.detail, a.path, a.occurred_at, a.attempts, a.next_attempt_at,
                   a.delivered_at, a.failure, d.*
            FROM loadstone.alert a JOIN loadstone.alert_destination d ON d.id = a.destination
            """;

    private final ConnectionSource database;

    Outbox(ConnectionSource database) {
        this.database = database;
    }

    List<AlertDestination> destinations() {
        return database.inTransaction(connection ->
                Jdbc.list(connection, "SELECT * FROM loadstone.alert_destination ORDER BY id", Outbox::destination));
    }

    long addDestination(AlertDestination.Channel channel, String name, String address, Set<Alert.Kind> kinds) {
        return database.inTransaction(connection -> Jdbc.number(
                connection,
                "INSERT INTO loadstone.alert_destination (channel, name, address, kinds, created_at) VALUES (?, ?, ?, ?, ?) RETURNING id",
                channel.name(),
                name,
                address,
                kinds.stream().sorted().map(Enum::name).toArray(String[]::new),
                OffsetDateTime.now(ZoneOffset.UTC)));
    }

    void nameDestination(long id, String name) {
        database.inTransaction(connection ->
                Jdbc.update(connection, "UPDATE loadstone.alert_destination SET name = ? WHERE id = ?", name, id));
    }

    void removeDestination(long id) {
        database.inTransaction(
                connection -> Jdbc.update(connection, "DELETE FROM loadstone.alert_destination WHERE id = ?", id));
    }

    /** Queues it for each destination that wanted its kind when it occurred, unless it has been queued before. */
    void add(Alert alert) {
        database.inTransaction(connection -> Jdbc.update(
                connection,
                """
                INSERT INTO loadstone.alert (destination, kind, subject, detail, path, occurred_at)
                SELECT d.id, given.* FROM (VALUES (?, ?, ?, ?, ?::timestamptz)) given (kind, subject, detail, path, at)
                JOIN loadstone.alert_destination d ON given.kind = ANY (d.kinds) AND d.created_at <= given.at
                ON CONFLICT DO NOTHING""",
                alert.kind().name(),
                alert.subject(),
                alert.detail(),
                alert.path(),
                alert.occurredAt().atOffset(ZoneOffset.UTC)));
    }

    List<Delivery> due() {
        return database.inTransaction(connection ->
                Jdbc.list(connection, DELIVERIES + "WHERE a.next_attempt_at <= now() ORDER BY a.id", Outbox::delivery));
    }

    List<Delivery> newest(int limit) {
        return database.inTransaction(connection ->
                Jdbc.list(connection, DELIVERIES + "ORDER BY a.id DESC LIMIT ?", Outbox::delivery, limit));
    }

    void delivered(Delivery delivery) {
        database.inTransaction(connection -> Jdbc.update(
                connection,
                "UPDATE loadstone.alert SET attempts = attempts + 1, next_attempt_at = NULL, delivered_at = now(), failure = '' WHERE id = ?",
                delivery.id()));
    }

    void failed(Delivery delivery, String failure) {
        OffsetDateTime next = delivery.attempts() + 1 >= MOST_ATTEMPTS
                ? null
                : OffsetDateTime.now(ZoneOffset.UTC).plus(FIRST_PAUSE.multipliedBy(1L << delivery.attempts()));
        noteFailure(delivery, failure, next);
    }

    void giveUp(Delivery delivery, String failure) {
        noteFailure(delivery, failure, null);
    }

    private void noteFailure(Delivery delivery, String failure, @Nullable OffsetDateTime next) {
        database.inTransaction(connection -> Jdbc.update(
                connection,
                "UPDATE loadstone.alert SET attempts = attempts + 1, next_attempt_at = ?, failure = ? WHERE id = ?",
                next,
                failure,
                delivery.id()));
    }

    private static AlertDestination destination(ResultSet row) throws SQLException {
        return new AlertDestination(
                row.getLong("id"),
                AlertDestination.Channel.valueOf(row.getString("channel")),
                row.getString("name"),
                row.getString("address"),
                Arrays.stream((String[]) row.getArray("kinds").getArray())
                        .map(Alert.Kind::valueOf)
                        .collect(Collectors.toUnmodifiableSet()));
    }

    private static Delivery delivery(ResultSet row) throws SQLException {
        return new Delivery(
                row.getLong("alert"),
                destination(row),
                new Alert(
                        Alert.Kind.valueOf(row.getString("kind")),
                        row.getString("subject"),
                        row.getString("detail"),
                        row.getString("path"),
                        Objects.requireNonNull(instant(row, "occurred_at"))),
                row.getInt("attempts"),
                instant(row, "next_attempt_at"),
                instant(row, "delivered_at"),
                row.getString("failure"));
    }

    private static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }
}
