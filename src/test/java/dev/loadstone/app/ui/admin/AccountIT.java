package dev.loadstone.app.ui.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.platform.security.Users;
import dev.loadstone.testing.BrowserTest;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class AccountIT extends BrowserTest {
    private final String name = unique("user").toLowerCase(Locale.ROOT);

    @Autowired
    private Users users;

    @BeforeEach
    void signInAsANewUser() {
        users.create(name, PASSWORD, Role.SUPPORT);
        signIn(name, PASSWORD);
        page().locator(".shell").waitFor();
        open("account");
    }

    @Test
    void changingThePasswordLeadsToASignInWithTheNewOne() {
        click("Change password");
        page().getByLabel("Current password").fill(PASSWORD);
        page().getByLabel("New password").fill("a new password");
        page().getByLabel("Repeat it").fill("a new password");
        button("Change").click();
        assertThat(button("Sign in")).isVisible();

        signIn(name, "a new password");

        assertThat(page().locator(".shell")).containsText(name);
    }

    @Test
    void anOpenPageEndsByItselfOnceItsUserHasAnotherRole() {
        users.change(name, Role.VIEWER, null);

        assertThat(button("Sign in")).isVisible();
    }

    @Test
    void aLivePageEndsByItselfOnceItsUserIsDeleted() {
        open("overview");

        users.delete(name);

        assertThat(page().getByText("You were signed out")).isVisible();
    }
}
