package dev.loadstone.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.database.Ports;
import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.CommandRun;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the clients say when they cannot even get to their work. */
class ClientSetupTest extends ApplicationTest {
    @Test
    void missingOrWrongCredentialsAreNamed() {
        assertThat(status(Map.of("LOADSTONE_URL", baseUrl()))).startsWith("Set LOADSTONE_TOKEN");
        assertThat(status(Map.of("LOADSTONE_URL", baseUrl(), "LOADSTONE_TOKEN", "lst_0")))
                .contains("token is unknown");
        assertThat(status(Map.of("LOADSTONE_URL", baseUrl(), "LOADSTONE_TOKEN", "two\nlines")))
                .contains("LOADSTONE_TOKEN");
        assertThat(status(Map.of("LOADSTONE_URL", baseUrl(), "LOADSTONE_USER", "nobody", "LOADSTONE_PASSWORD", "x")))
                .contains("password is wrong");
    }

    @Test
    void aWrongAddressIsNamed() {
        int closedPort = Ports.requireFree("127.0.0.1", 0, "");

        assertThat(Stream.of(
                        "127.0.0.1:8080",
                        "http://",
                        "http://a b",
                        "http://127.0.0.1:" + closedPort,
                        baseUrl() + "/elsewhere"))
                .allSatisfy(url -> assertThat(status(Map.of("LOADSTONE_URL", url, "LOADSTONE_TOKEN", "x")))
                        .contains("LOADSTONE_URL"));
    }

    @Test
    void withJsonAFailureIsJsonToo() {
        CommandRun run = CommandRun.of(Map.of(), "status", "--json").expect(1);

        assertThat(run.out()).startsWith("{").contains("\"detail\" : \"Set LOADSTONE_TOKEN");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aWrongCallEndsWithTwoAndPointsToTheHelp() {
        assertThat(CommandRun.of(Map.of(), "stage", "SALES").expect(2).err())
                .contains("FILE", "loadstone stage --help");
        assertThat(CommandRun.of(Map.of(), "stage", "--help").expect(0).out()).contains("--json");
    }

    private static String status(Map<String, String> environment) {
        return CommandRun.of(environment, "status").failure();
    }
}
