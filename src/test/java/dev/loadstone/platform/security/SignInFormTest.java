package dev.loadstone.platform.security;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.TestApi;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** The form's side of signing in, over plain HTTP. */
class SignInFormTest extends ApplicationTest {
    private final String name = unique("user").toLowerCase(Locale.ROOT);

    @BeforeEach
    void createUser(@Autowired Users users) {
        users.create(name, PASSWORD, Role.ADMIN);
    }

    @AfterEach
    void deleteUser(@Autowired Users users) {
        users.delete(name);
    }

    @Test
    void aSessionsCookieDoesNotOpenTheApi() {
        String cookie = signIn(anonymousApi(), PASSWORD).expect(302).header("Set-Cookie");
        assertThat(cookie).contains("HttpOnly", "SameSite=Lax");

        anonymousApi().with("Cookie", cookie.replaceFirst(";.*", "")).get("/me").expect(401);
    }

    @Test
    void guessingIsThrottled() {
        assertThat(signIn(anonymousApi(), "guess").header("Location")).endsWith("/login?error");
        for (int guess = 0; guess < 5; guess++) {
            signIn(anonymousApi(), "guess");
        }

        assertThat(signIn(anonymousApi(), PASSWORD).header("Location")).endsWith("/login?error&throttled");
    }

    @Test
    void anotherSiteCannotSignABrowserIn() {
        signIn(anonymousApi().with("Sec-Fetch-Site", "cross-site"), PASSWORD).expect(403);
    }

    private TestApi.Reply signIn(TestApi browser, String password) {
        return browser.at(baseUrl())
                .send(
                        "POST",
                        "/login",
                        "application/x-www-form-urlencoded",
                        "username=" + name + "&password=" + password);
    }
}
