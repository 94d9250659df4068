package dev.loadstone.testing;

import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.Role;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Drives the shared application in Chromium. Such a test is named {@code ...IT}, so that it runs after the front end
 * is built.
 */
public abstract class BrowserTest extends ApplicationTest implements BrowserCalls {
    @RegisterExtension
    private final BrowserWindow window = new BrowserWindow();

    @Override
    public final BrowserWindow window() {
        return window;
    }

    protected final void signInAs(Role role) {
        signIn(Words.of(role), PASSWORD);
        awaitSignedIn();
    }
}
