package dev.loadstone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A Chromium page for each test. It fails the test on any script error, and leaves a picture of what it last showed in
 * {@code target/screenshots}.
 */
public final class BrowserWindow implements BeforeEachCallback, AfterEachCallback {
    private static final int PATIENCE_MILLIS = 30_000;

    private final List<String> scriptErrors = new ArrayList<>();
    private @Nullable Page page;

    @Override
    public void beforeEach(ExtensionContext test) {
        page = Chromium.get().newPage(new Browser.NewPageOptions().setViewportSize(1280, 800));
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.onPageError(scriptErrors::add);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    }

    @Override
    public void afterEach(ExtensionContext test) {
        if (page != null) {
            screenshot(test.getRequiredTestMethod().getName());
            page().close();
        }
        assertThat(scriptErrors).as("errors in the page's scripts").isEmpty();
    }

    Page page() {
        return Objects.requireNonNull(page);
    }

    void screenshot(String name) {
        page().screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "screenshots", name + ".png")));
    }
}
