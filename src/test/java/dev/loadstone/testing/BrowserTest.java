package dev.loadstone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import dev.loadstone.model.Words;
import dev.loadstone.security.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;

/**
 * Drives the application in Chromium. Such a test is named {@code ...IT}, so that it runs after the front end is
 * built. It fails on any script error, and leaves a picture of its last page in {@code target/screenshots}.
 */
public abstract class BrowserTest extends ApplicationTest {
    private static final int PATIENCE_MILLIS = 30_000;
    private static final String IDLE = """
            () => {
              const clients = Object.values(window.Vaadin?.Flow?.clients ?? {});
              return clients.length > 1 && clients.every(client => !client.isActive());
            }""";

    private final List<String> scriptErrors = new ArrayList<>();
    private Page page;

    @BeforeEach
    protected final void openBrowser() {
        page = Chromium.get().newPage(new Browser.NewPageOptions().setViewportSize(1280, 800));
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.onPageError(scriptErrors::add);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    }

    @AfterEach
    protected final void closeBrowser(TestInfo test) {
        if (page != null) {
            screenshot(test.getTestMethod().orElseThrow().getName());
            page.close();
        }
        assertThat(scriptErrors).as("errors in the page's scripts").isEmpty();
    }

    protected final Page page() {
        return page;
    }

    protected final void signInAs(Role role) {
        signIn(Words.of(role), PASSWORD);
        page.locator(".shell").waitFor();
        awaitServer();
    }

    protected final void signIn(String user, String password) {
        open("login");
        page.fill("input[name=username]", user);
        page.fill("input[name=password]", password);
        button("Sign in").click();
    }

    protected final void open(String path) {
        page.navigate(baseUrl() + "/" + path);
        awaitServer();
    }

    /** The last button of that name, which is the dialog's if one is open. */
    protected final Locator button(String name) {
        return byRole(AriaRole.BUTTON, name).last();
    }

    protected final Locator byRole(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    protected final void click(String button) {
        button(button).click();
        awaitServer();
    }

    /** Waits until the server has answered all that the page has sent. */
    protected final void awaitServer() {
        page.waitForFunction(IDLE);
    }

    protected final void screenshot(String name) {
        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "screenshots", name + ".png")));
    }
}
