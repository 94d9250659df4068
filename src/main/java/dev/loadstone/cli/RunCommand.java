package dev.loadstone.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Runs a DTP and waits for its end. Ctrl-C ends the waiting, not the load.")
final class RunCommand extends ClientCommand {
    private static final Duration POLL = Duration.ofMillis(250);

    @Parameters(paramLabel = "NAME", description = "The name of the DTP.")
    private String name;

    @Option(names = "--package-size", paramLabel = "ROWS", description = "In place of the DTP's setting.")
    private @Nullable Integer packageSize;

    @Option(names = "--workers", paramLabel = "COUNT", description = "In place of the DTP's setting.")
    private @Nullable Integer workers;

    @Option(names = "--buffering", paramLabel = "auto|off", description = "In place of the DTP's setting.")
    private @Nullable String buffering;

    @Option(names = "--errors", description = "Loads the DTP's error stack.")
    private @Nullable Boolean errors;

    @Option(names = "--partition", paramLabel = "NAME", description = "Replaces this partition from a full read.")
    private @Nullable String partition;

    RunCommand(Environment environment) {
        super(environment);
    }

    @Override
    Outcome execute(ApiClient api) {
        JsonNode request = api.post("/dtps/" + ApiClient.segment(name) + "/loads", overrides());
        String path = "/requests/" + request.path("id").asLong();
        try (ProgressBar bar = progressBar()) {
            while (!RequestText.hasEnded(request)) {
                bar.show(request.path("progress").asDouble(), RequestText.progress(request));
                LockSupport.parkNanos(POLL.toNanos());
                request = api.get(path + "?limit=1");
            }
        }
        JsonNode ended = api.get(path);
        return new Outcome(RequestText.isGreen(ended), ended, RequestText.report(ended));
    }

    private Map<String, Object> overrides() {
        Map<String, Object> overrides = new HashMap<>();
        overrides.compute("package-size", (key, none) -> packageSize);
        overrides.compute("workers", (key, none) -> workers);
        overrides.compute("buffering", (key, none) -> buffering);
        overrides.compute("errors", (key, none) -> errors);
        overrides.compute("partition", (key, none) -> partition);
        return overrides;
    }
}
