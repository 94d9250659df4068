package dev.loadstone.app.cli;

import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "import", description = "Checks and activates the objects in YAML files, all or none.")
final class ImportCommand extends ClientCommand {
    @Parameters(paramLabel = "PATH", description = "A file, or a folder with .yaml files at any depth.")
    private Path path;

    ImportCommand(Environment environment) {
        super(environment);
    }

    @Override
    Outcome execute(ApiClient api) {
        JsonNode reply = api.send("PUT", "/model", "application/yaml", BodyPublishers.ofString(ModelFiles.read(path)));
        String changed =
                reply.path("changed").valueStream().map(JsonNode::asString).collect(Collectors.joining(", "));
        List<String> lines = new ArrayList<>(List.of(changed.isEmpty() ? "Nothing changed." : "Changed: " + changed));
        for (JsonNode draft : reply.path("outdated-drafts")) {
            lines.add("The draft of the %s %s by %s is now outdated: it lacks this change."
                    .formatted(
                            draft.path("kind").asString(),
                            draft.path("name").asString(),
                            draft.path("saved-by").asString()));
        }
        return new Outcome(true, reply, lines);
    }
}
