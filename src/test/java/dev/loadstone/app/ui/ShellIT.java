package dev.loadstone.app.ui;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.BrowserTest;
import org.junit.jupiter.api.Test;

class ShellIT extends BrowserTest {
    @Test
    void signsInRemembersTheColorSchemeAndSignsOut() {
        signIn("viewer", "not the password");
        assertThat(page().getByText("Check the user name and the password")).isVisible();

        signInAs(Role.VIEWER);
        // Without Lumo every screen still works, and looks broken.
        assertThat(page().locator(".shell")).not().hasCSS("--lumo-contrast-10pct", "");
        click("Switch between light and dark");
        assertThat(page().locator("html")).hasAttribute("theme", "dark");
        open("no/such/page");
        assertThat(page().getByText("There is no page at this address.")).isVisible();
        assertThat(page().locator("html")).hasAttribute("theme", "dark");

        button("Sign out").click();
        assertThat(button("Sign in")).isVisible();
        open("");
        assertThat(button("Sign in")).isVisible();
    }
}
