package dev.loadstone.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "export", description = "Writes the active model to a folder, as one file KIND/NAME.yaml per object.")
final class ExportCommand extends ClientCommand {
    @Parameters(paramLabel = "DIR", description = "The folder. Files of the same names are replaced; others stay.")
    private Path folder;

    ExportCommand(Environment environment) {
        super(environment);
    }

    @Override
    Outcome execute(ApiClient api) {
        List<Path> written = ModelFiles.write(api.getYaml("/model"), folder);
        List<String> lines =
                new ArrayList<>(List.of("Wrote " + Amounts.count(written.size(), "object") + " to " + folder + "."));
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.putArray("files");
        json.putArray("others");
        Set<Path> exported = Set.copyOf(written);
        for (Path file : ModelFiles.find(folder)) {
            json.withArrayProperty(exported.contains(file) ? "files" : "others").add(file.toString());
            if (!exported.contains(file)) {
                lines.add("Not in the model, but an import of the folder would read it: " + file);
            }
        }
        return new Outcome(true, json, lines);
    }
}
