package dev.loadstone.app.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "status", description = "Lists the latest requests, or shows one.")
final class StatusCommand extends ClientCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "REQUEST",
            description = "The number of a request. The exit status is then 0 only if it is green.")
    private @Nullable Long id;

    @Option(
            names = "--limit",
            paramLabel = "COUNT",
            defaultValue = "20",
            description = "How many to list (default: ${DEFAULT-VALUE}).")
    private int limit;

    StatusCommand(Environment environment) {
        super(environment);
    }

    @Override
    Outcome execute(ApiClient api) {
        if (id != null) {
            JsonNode request = api.get("/requests/" + id);
            return new Outcome(RequestText.isGreen(request), request, RequestText.report(request));
        }
        JsonNode requests = api.get("/requests?limit=" + limit);
        return new Outcome(
                true, requests, requests.isEmpty() ? List.of("No load has run yet.") : RequestText.table(requests));
    }
}
