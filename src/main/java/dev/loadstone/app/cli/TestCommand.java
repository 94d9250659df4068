package dev.loadstone.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "test", description = "Runs the kept tests of transformations. Fails if one does.")
final class TestCommand extends ClientCommand {
    @Parameters(paramLabel = "TRANSFORMATION", description = "Default: all of them.")
    private List<String> names = new ArrayList<>();

    TestCommand(Environment environment) {
        super(environment);
    }

    @Override
    Outcome execute(ApiClient api) {
        JsonNode results = api.post("/test-runs?names=" + ApiClient.encode(String.join(",", names)), Map.of());
        List<String> lines = new ArrayList<>();
        int failed = 0;
        for (JsonNode result : results) {
            boolean passed = result.path("passed").asBoolean();
            failed += passed ? 0 : 1;
            lines.add((passed ? "passed  " : "FAILED  ")
                    + result.path("transformation").asString() + " "
                    + result.path("test").asString());
            result.path("differences").forEach(difference -> lines.add("        " + difference.asString()));
        }
        lines.add(Amounts.count(results.size(), "test") + ", " + failed + " failed.");
        return new Outcome(failed == 0, results, lines);
    }
}
