package dev.loadstone.app.cli;

import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.SetupFailure;
import dev.loadstone.service.simulation.trace.Trace.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "run",
        description = "Runs a DTP or a chain and waits for its end. Ctrl-C ends the waiting, not the load.")
final class RunCommand extends ClientCommand {
    private static final Duration POLL = Duration.ofMillis(250);

    @Parameters(paramLabel = "NAME", description = "The name of the DTP or chain.")
    private String name;

    @Option(names = "--chain", description = "Runs the chain, even if a DTP has the same name.")
    private boolean chain;

    @Option(names = "--package-size", paramLabel = "ROWS", description = "In place of the DTP's setting.")
    private @Nullable Integer packageSize;

    @Option(names = "--workers", paramLabel = "COUNT", description = "In place of the DTP's setting.")
    private @Nullable Integer workers;

    @Option(names = "--buffering", paramLabel = "auto|off", description = "In place of the DTP's setting.")
    private @Nullable String buffering;

    @Option(names = "--engine", paramLabel = "embedded|spark", description = "In place of the DTP's setting.")
    private @Nullable String engine;

    @Option(names = "--errors", description = "Loads the DTP's error stack.")
    private @Nullable Boolean errors;

    @Option(names = "--partition", paramLabel = "NAME", description = "Replaces this partition from a full read.")
    private @Nullable String partition;

    RunCommand(Environment environment) {
        super(environment);
    }

    @Override
    Outcome execute(ApiClient api) {
        if (chain) {
            return runChain(api);
        }
        JsonNode request;
        try {
            request = api.post("/dtps/" + ApiClient.segment(name) + "/loads", overrides());
        } catch (ApiRefusal refusal) {
            if (refusal.isNotFound() && hasChain(api)) {
                return runChain(api);
            }
            throw refusal;
        }
        return follow(api, request);
    }

    private boolean hasChain(ApiClient api) {
        return api.get("/chains")
                .valueStream()
                .anyMatch(each ->
                        each.path("name").asString().equals(Name.of(name).id()));
    }

    private Outcome runChain(ApiClient api) {
        if (!overrides().isEmpty()) {
            throw new SetupFailure("A chain's loads run with their own settings. Leave out --"
                    + String.join(" and --", new TreeSet<>(overrides().keySet())));
        }
        JsonNode run = api.post("/chains/" + ApiClient.segment(name) + "/runs", Map.of());
        try (ProgressBar bar = progressBar()) {
            while (!RequestText.hasEnded(run)) {
                bar.show(ChainText.share(run), ChainText.progress(run));
                LockSupport.parkNanos(POLL.toNanos());
                run = api.get("/runs/" + run.path("id").asLong());
            }
        }
        // A green run says nothing of the rows that wait on an error stack.
        List<String> lines = new ArrayList<>(ChainText.report(run));
        lines.add(ChainText.readiness(api.get("/chains/" + ApiClient.segment(name))));
        return new Outcome(RequestText.isGreen(run), run, lines);
    }

    private Outcome follow(ApiClient api, JsonNode started) {
        JsonNode request = started;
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
        overrides.compute("engine", (key, none) -> engine);
        overrides.compute("errors", (key, none) -> errors);
        overrides.compute("partition", (key, none) -> partition);
        return overrides;
    }
}
