package dev.loadstone.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assumptions;

/** The one browser of a test run: the Chromium on the PATH, as Playwright is not asked to download any. */
final class Chromium {
    private static final List<String> COMMANDS = List.of("chromium", "chromium-browser", "google-chrome");
    private static final String MISSING = "The browser tests need one of " + COMMANDS + " on the PATH";
    private static Browser browser;

    private Chromium() {}

    /** Where there is none, the test is skipped with a notice; in CI it fails. */
    static synchronized Browser get() {
        if (browser == null) {
            Path executable = find().orElseGet(Chromium::missing);
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
            browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(executable));
        }
        return browser;
    }

    private static Optional<Path> find() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .flatMap(folder -> COMMANDS.stream().map(command -> Path.of(folder, command)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    private static Path missing() {
        if (System.getenv("CI") != null) {
            throw new IllegalStateException(MISSING);
        }
        System.err.println("Skipped. " + MISSING + ".");
        return Assumptions.abort(MISSING);
    }
}
