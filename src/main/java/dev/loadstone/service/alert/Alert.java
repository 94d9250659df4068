package dev.loadstone.service.alert;

import java.time.Instant;

/**
 * Something to be told. It holds names and figures, and never a value from a row.
 *
 * @param path of the page that shows it; with the kind and the time, it tells one alert from another
 */
public record Alert(Kind kind, String subject, String detail, String path, Instant occurredAt) {
    public enum Kind {
        RED,
        MISSED_DEADLINE,
        NO_ROWS,
        TEST
    }
}
