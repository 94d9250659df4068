package dev.loadstone.service.load.retention;

import java.time.Instant;

/** What one application of the retention settings removed. */
public record Cleanup(Instant endedAt, long packages, long files, long historyRows) {}
