package dev.loadstone.app.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.loadstone.testing.BrowserCalls;
import dev.loadstone.testing.BrowserWindow;
import dev.loadstone.testing.TestApi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What a newcomer meets first: {@code ./loadstone} in a fresh copy of the sources, and Run the demo. */
class LauncherIT implements BrowserCalls {
    private static final List<String> SOURCES =
            List.of("loadstone", "with-jdk", "pom.xml", ".mvn", "db", "frontend", "src/main");

    @RegisterExtension
    private final BrowserWindow window = new BrowserWindow();

    private String url;

    @Test
    void theLauncherBuildsAndServesTheDemoWhoseLoadsAllTurnGreen(@TempDir Path folder) throws IOException {
        Path launcher = copySources(folder.resolve("a copy")).resolve("loadstone");
        Path home = folder.resolve("home");
        Map<String, String> environment = Map.of("JAVA_HOME", "", "JAVA_OPTS", "-Dloadstone.demo-rows=5000");

        try (ServerProcess server = new ServerProcess(List.of(launcher.toString()), home, environment, "--demo")) {
            url = server.url();
            String password = server.generatedPassword();
            signIn("admin", password);
            awaitSignedIn();
            open("loads");
            click("Run the demo");

            assertThat(page()).hasURL(Pattern.compile("/requests/\\d+"));
            assertThat(page().locator(".page-header .badge")).hasText("Green");
            awaitAllDemoLoads(server.admin(password));
            Assertions.assertThat(server.output())
                    .contains("Building Loadstone")
                    .doesNotContain("WARN", "ERROR");

            try (ServerProcess again = new ServerProcess(List.of(launcher.toString()), home, environment)) {
                Assertions.assertThat(again.refusal()).as("no second build").startsWith("Another Loadstone");
            }
            Assertions.assertThat(server.tuningOptions())
                    .as("the bare jar's options")
                    .contains("-XX:+UseParallelGC")
                    .isEqualTo(optionsOfBareJar(folder.resolve("bare")));
            open("overview");
            assertThat(page().getByText("Live ·")).isVisible();
        }

        assertThat(page().getByText("Not live.")).isVisible();
        assertThat(page().getByText("Live ·")).isHidden();
    }

    private static List<String> optionsOfBareJar(Path home) throws IOException {
        try (ServerProcess bare = new ServerProcess(ServerProcess.bareJar(), home, Map.of())) {
            ProcessHandle tuned = bare.awaitChild();
            List<String> options = ServerProcess.tuningOptions(tuned);
            bare.kill();
            Awaitility.await("the end of a server whose first JVM was killed")
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> tuned.info().command().isEmpty());
            return options;
        }
    }

    private static void awaitAllDemoLoads(TestApi admin) {
        long dtps =
                admin.get("/model").text().lines().filter("kind: dtp"::equals).count();
        Awaitility.await().atMost(Duration.ofMinutes(5)).untilAsserted(() -> {
            var requests = admin.get("/requests").json();
            Assertions.assertThat(requests.valueStream()
                            .map(request -> request.get("status").asString()))
                    .containsOnly("green");
            Assertions.assertThat(requests.valueStream()
                            .map(request -> request.get("dtp"))
                            .distinct()
                            .count())
                    .isEqualTo(dtps);
        });
    }

    private static Path copySources(Path copy) throws IOException {
        for (String source : SOURCES) {
            try (Stream<Path> all = Files.walk(Path.of(source))) {
                for (Path file : all.filter(
                                each -> Files.isRegularFile(each) && !each.startsWith("frontend/node_modules"))
                        .toList()) {
                    Files.createDirectories(copy.resolve(file).getParent());
                    Files.copy(file, copy.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        }
        return copy;
    }

    @Override
    public BrowserWindow window() {
        return window;
    }

    @Override
    public String baseUrl() {
        return url;
    }
}
