package dev.loadstone.platform.security;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.web.authentication.WebAuthenticationDetails;
import org.springframework.stereotype.Component;

/**
 * Checks a name and password, for the sign-in form and for HTTP Basic. A script sends its password with every call,
 * so one that was right is remembered for some minutes, in memory, as a digest under a key that dies with the process.
 */
@Component
class PasswordSignIn implements AuthenticationProvider {
    private static final int FREE_FAILURES_PER_USER = 5;
    private static final int FREE_FAILURES_PER_ADDRESS = 100;

    private final AccountRepository accounts;
    private final Passwords passwords;
    // Counted by address too, so that a stranger's guesses do not lock the user out everywhere.
    private final SignInThrottle perUser = new SignInThrottle(FREE_FAILURES_PER_USER, InstantSource.system());
    private final SignInThrottle perAddress = new SignInThrottle(FREE_FAILURES_PER_ADDRESS, InstantSource.system());
    private final List<Object> turns = Stream.generate(Object::new).limit(64).toList();
    private final String digestKey = Secrets.random(32);
    private final Cache<String, Boolean> verified = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(5))
            .maximumSize(10_000)
            .build();

    PasswordSignIn(AccountRepository accounts, Passwords passwords) {
        this.accounts = accounts;
        this.passwords = passwords;
    }

    @Override
    public Authentication authenticate(Authentication attempt) {
        String address = attempt.getDetails() instanceof WebAuthenticationDetails web ? web.getRemoteAddress() : "";
        Account account = verify(attempt.getName(), String.valueOf(attempt.getCredentials()), address)
                .orElseThrow(() -> new BadCredentialsException("The user name or password is wrong"));
        return UsernamePasswordAuthenticationToken.authenticated(
                new SignedInUser(account.name(), account.stamp()),
                null,
                account.role().authorities());
    }

    /** The account, if the password is its own. */
    Optional<Account> verify(String name, String password, String address) {
        Optional<Account> account = accounts.named(name);
        Optional<String> hash = account.map(Account::passwordHash);
        String user = Secrets.digest(address + " " + Account.normalize(name));
        // The stored hash is part of it, so a changed password is forgotten at once.
        String proof = Secrets.digest(digestKey + " " + hash.orElse("") + " " + password);
        // One attempt of an address at a time: parallel guesses would all pass the throttle before one had failed.
        synchronized (turns.get(Math.floorMod(address.hashCode(), turns.size()))) {
            perAddress.admit(address);
            perUser.admit(user);
            if (verified.getIfPresent(proof) != null) {
                return account;
            }
            if (passwords.matches(password, hash)) {
                verified.put(proof, true);
                perUser.forget(user);
                return account;
            }
            perAddress.recordFailure(address);
            perUser.recordFailure(user);
            return Optional.empty();
        }
    }

    @Override
    public boolean supports(Class<?> type) {
        return UsernamePasswordAuthenticationToken.class.isAssignableFrom(type);
    }
}
