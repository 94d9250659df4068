package dev.loadstone.platform.security;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What is known of a token after it was issued: everything but its secret. */
public record ApiToken(
        long id,
        String owner,
        String label,
        Instant createdAt,
        @Nullable Instant expiresAt,
        @Nullable Instant lastUsedAt) {}
