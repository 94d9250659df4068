package dev.loadstone.platform.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.testing.ApplicationTest;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class PasswordSignInTest extends ApplicationTest {
    private static final String ADDRESS = "first address";

    private final AtomicInteger slowChecks = new AtomicInteger();
    private PasswordSignIn signIn;

    @BeforeEach
    void countSlowChecks(@Autowired AccountRepository accounts) {
        signIn = new PasswordSignIn(accounts, new Passwords(4) {
            @Override
            boolean matches(String password, Optional<String> hash) {
                slowChecks.incrementAndGet();
                return super.matches(password, hash);
            }
        });
    }

    @Test
    void aScriptPaysForTheSlowHashOnceEvenInParallel() {
        assertThat(IntStream.range(0, 50).parallel().mapToObj(call -> signIn.verify("Viewer", PASSWORD, ADDRESS)))
                .allMatch(Optional::isPresent);

        assertThat(slowChecks).hasValue(1);
    }

    @Test
    void everyWrongGuessPaysForItWhetherOrNotTheUserExists() {
        signIn.verify("viewer", PASSWORD, ADDRESS);

        assertThat(signIn.verify("viewer", "wrong", ADDRESS)).isEmpty();
        assertThat(signIn.verify("viewer", "wrong", ADDRESS)).isEmpty();
        assertThat(signIn.verify("nobody", PASSWORD, ADDRESS)).isEmpty();
        assertThat(slowChecks).hasValue(4);
    }

    @Test
    void tryingManyNamesThrottlesThatAddressOnly() {
        assertThatThrownBy(() ->
                        IntStream.range(0, 110).forEach(guess -> signIn.verify("user" + guess, PASSWORD, ADDRESS)))
                .isInstanceOf(TooManyAttempts.class);

        assertThat(signIn.verify("viewer", PASSWORD, "second address")).isPresent();
    }
}
