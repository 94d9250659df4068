package dev.loadstone.platform.security;

import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Bearer tokens for scripts. A token acts as its owner, with the role that the owner has at the time of the call. */
@Service
@Transactional
@RequiresViewer
public class ApiTokens {
    public static final int LONGEST_LABEL = 100;
    public static final int MOST_DAYS = 3650;
    /** Lets people and secret scanners tell what they have found. */
    private static final String PREFIX = "lst_";

    /** The only time that the secret is seen. */
    public record Issued(ApiToken token, String secret) {}

    private final TokenRepository tokens;

    ApiTokens(TokenRepository tokens) {
        this.tokens = tokens;
    }

    /** A token without {@code validDays} does not expire. */
    public Issued issue(String label, @Nullable Integer validDays) {
        if (label.isBlank() || label.length() > LONGEST_LABEL || label.chars().anyMatch(Character::isISOControl)) {
            throw new Refusal("A token needs a label of one line, with at most " + LONGEST_LABEL + " characters");
        }
        if (validDays != null && (validDays < 1 || validDays > MOST_DAYS)) {
            throw new Refusal("A token is valid for 1 to " + MOST_DAYS + " days, or has no end");
        }
        String secret = PREFIX + Secrets.random(32);
        TokenEntity token = new TokenEntity(CurrentUser.name(), label.strip(), Secrets.digest(secret), validDays);
        return new Issued(tokens.save(token).describe(), secret);
    }

    /** The user's own; for an admin, everybody's. */
    public List<ApiToken> list() {
        List<TokenEntity> visible = CurrentUser.has(Role.ADMIN)
                ? tokens.findAllByOrderById()
                : tokens.findByOwnerOrderById(CurrentUser.name());
        return visible.stream().map(TokenEntity::describe).toList();
    }

    public void revoke(long id) {
        tokens.delete(tokens.findById(id)
                .filter(token -> CurrentUser.has(Role.ADMIN) || token.owner().equals(CurrentUser.name()))
                .orElseThrow(() -> new NotFound("token", id)));
    }
}
