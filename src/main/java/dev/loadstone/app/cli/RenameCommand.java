package dev.loadstone.app.cli;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "rename",
        description = "Shows what renaming an object or a field would change, and with --apply renames it.")
final class RenameCommand extends ClientCommand {

    @Parameters(index = "0", paramLabel = "KIND", description = "Such as store or dtp.")
    private String kind = "";

    @Parameters(index = "1", paramLabel = "NAME", description = "The object, or NAME.FIELD for one of its fields.")
    private String name = "";

    @Parameters(index = "2", paramLabel = "NEW_NAME", description = "The new name of the object or field.")
    private String to = "";

    @Option(names = "--apply", description = "Renames. Without it, nothing is changed.")
    private boolean apply;

    RenameCommand(Environment environment) {
        super(environment);
    }

    @Override
    Outcome execute(ApiClient api) {
        String[] parts = name.split("\\.", 2);
        String path = "/model/" + ApiClient.encode(kind) + "/" + ApiClient.segment(parts[0]);
        Map<String, Object> body = new HashMap<>(Map.of("to", to));
        if (parts.length > 1) {
            body.put("field", parts[1]);
        }
        JsonNode reply = api.post(path + "/rename-preview", body);
        if (apply) {
            body.put("token", reply.path("token").asString());
            reply = api.post(path + "/rename", body);
        }
        List<String> lines = new ArrayList<>();
        reply.path("changes").forEach(change -> addDifferences(change, lines));
        reply.path("notices").forEach(notice -> lines.add(notice.asString()));
        reply.path("problems").forEach(problem -> lines.add(ApiRefusal.line(problem)));
        boolean possible = reply.path("problems").isEmpty();
        lines.add(
                apply
                        ? "Renamed " + name + " to " + to + "."
                        : possible ? "Nothing is changed yet. Add --apply to rename." : "The rename would be refused.");
        return new Outcome(possible, reply, lines);
    }

    private static void addDifferences(JsonNode change, List<String> lines) {
        lines.add(change.path("kind").asString() + " " + change.path("name").asString()
                + (change.hasNonNull("draftBy")
                        ? ", draft by " + change.path("draftBy").asString()
                        : ""));
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        change.path("before").asString().lines().toList(),
                        change.path("after").asString().lines().toList())
                .getDeltas()) {
            delta.getSource().getLines().forEach(line -> lines.add("  - " + line));
            delta.getTarget().getLines().forEach(line -> lines.add("  + " + line));
        }
    }
}
