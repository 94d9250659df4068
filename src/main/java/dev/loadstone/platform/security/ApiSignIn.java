package dev.loadstone.platform.security;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.authentication.www.BasicAuthenticationConverter;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Finds out who calls the API, from HTTP Basic or a bearer token. A session's cookie never counts. */
@Component
public class ApiSignIn {
    private static final String BEARER = "Bearer ";

    private final BasicAuthenticationConverter basic = new BasicAuthenticationConverter();
    private final PasswordSignIn passwordSignIn;
    private final TokenRepository tokens;
    private final AccountRepository accounts;
    private final TransactionTemplate transaction;

    ApiSignIn(
            PasswordSignIn passwordSignIn,
            TokenRepository tokens,
            AccountRepository accounts,
            TransactionTemplate transaction) {
        this.passwordSignIn = passwordSignIn;
        this.tokens = tokens;
        this.accounts = accounts;
        this.transaction = transaction;
    }

    /** Empty if the request has no credentials; throws an AuthenticationException if it has wrong ones. */
    public Optional<Authentication> identify(HttpServletRequest request) {
        String header = Objects.requireNonNullElse(request.getHeader("Authorization"), "");
        if (header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return Optional.of(ownerOf(header.substring(BEARER.length()).strip()));
        }
        return Optional.ofNullable(basic.convert(request)).map(passwordSignIn::authenticate);
    }

    /** For a call that lasts: false once a new call would be refused. Otherwise it goes on with today's role. */
    public boolean renew(HttpServletRequest request) {
        try {
            identify(request)
                    .ifPresent(caller -> SecurityContextHolder.getContext().setAuthentication(caller));
            return true;
        } catch (TooManyAttempts | BadCredentialsException refused) {
            return false;
        }
    }

    /** Not throttled: 256 random bits cannot be guessed. */
    private Authentication ownerOf(String secret) {
        return Objects.requireNonNull(transaction.execute(status -> tokens.findBySecretHash(Secrets.digest(secret))
                .filter(token -> token.use(Instant.now()))
                .flatMap(token -> accounts.findById(token.owner()))
                .map(owner -> CurrentUser.identity(owner.name(), owner.role()))
                .orElseThrow(() -> new BadCredentialsException("The token is unknown, revoked or expired"))));
    }
}
