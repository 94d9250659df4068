package dev.loadstone.platform.security;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

@Entity
@Table(schema = "loadstone", name = "api_token")
class TokenEntity {
    /** Recording every use would turn each read into a write. */
    private static final Duration USE_PRECISION = Duration.ofMinutes(1);

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String owner;
    private String label;

    @SuppressWarnings("UnusedVariable") // Only queries read it.
    private String secretHash;

    private Instant createdAt;
    private @Nullable Instant expiresAt;
    private @Nullable Instant lastUsedAt;

    protected TokenEntity() {}

    TokenEntity(String owner, String label, String secretHash, @Nullable Integer validDays) {
        this.owner = owner;
        this.label = label;
        this.secretHash = secretHash;
        this.createdAt = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        this.expiresAt = validDays == null ? null : createdAt.plus(Duration.ofDays(validDays));
    }

    String owner() {
        return owner;
    }

    /** Returns false if the token has expired. */
    boolean use(Instant now) {
        if (expiresAt != null && !now.isBefore(expiresAt)) {
            return false;
        }
        if (lastUsedAt == null || lastUsedAt.plus(USE_PRECISION).isBefore(now)) {
            lastUsedAt = now;
        }
        return true;
    }

    ApiToken describe() {
        return new ApiToken(id, owner, label, createdAt, expiresAt, lastUsedAt);
    }
}
