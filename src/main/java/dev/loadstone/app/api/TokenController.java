package dev.loadstone.app.api;

import dev.loadstone.app.api.http.BodyMembers;
import dev.loadstone.app.api.http.Paging;
import dev.loadstone.platform.security.ApiToken;
import dev.loadstone.platform.security.ApiTokens;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/tokens")
@Tag(name = "Users")
class TokenController {
    record NewToken(@Nullable String label, @Nullable Integer days) {}

    record IssuedToken(long id, String token, @Nullable Instant expires) {}

    record TokenReply(
            long id,
            String owner,
            String label,
            Instant created,
            @Nullable Instant expires,
            @Nullable Instant used) {
        TokenReply(ApiToken token) {
            this(token.id(), token.owner(), token.label(), token.createdAt(), token.expiresAt(), token.lastUsedAt());
        }
    }

    private final ApiTokens tokens;

    TokenController(ApiTokens tokens) {
        this.tokens = tokens;
    }

    @GetMapping
    @Operation(summary = "List the caller's tokens; for an admin, everybody's")
    ResponseEntity<List<TokenReply>> listTokens(Paging paging) {
        return paging.replyFrom(tokens.list().stream().map(TokenReply::new).toList());
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Issue a token that acts as the caller. It is shown this once")
    IssuedToken issueToken(@RequestBody NewToken wanted) {
        ApiTokens.Issued issued = tokens.issue(BodyMembers.required(wanted.label(), "label"), wanted.days());
        return new IssuedToken(
                issued.token().id(), issued.secret(), issued.token().expiresAt());
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Revoke a token")
    void revokeToken(@PathVariable long id) {
        tokens.revoke(id);
    }
}
