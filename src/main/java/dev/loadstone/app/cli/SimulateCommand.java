package dev.loadstone.app.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "simulate", description = "Runs one package of a DTP and stores nothing. Fails if a real load would.")
final class SimulateCommand extends ClientCommand {
    @Parameters(paramLabel = "DTP", description = "The name of the DTP.")
    private String name;

    @Option(
            names = "--package",
            paramLabel = "NUMBER",
            description = "Default: the one that failed, or the first with rows.")
    private @Nullable Integer packageNumber;

    @Option(
            names = "--request",
            paramLabel = "ID",
            description = "Takes the package from this request, not from the next load.")
    private @Nullable Long request;

    @Option(names = "--errors", description = "Takes the package from the error stack.")
    private @Nullable Boolean errors;

    @Option(
            names = "--filter",
            paramLabel = "FIELD=VALUE",
            description = "Only rows with this value; * stands for any text.")
    private Map<String, String> filter = new LinkedHashMap<>();

    @Option(names = "--draft", description = "Runs saved drafts in place of the active code.")
    private @Nullable Boolean draft;

    @Option(names = "--past-errors", description = "Goes on after row errors, to list them all.")
    private @Nullable Boolean pastErrors;

    SimulateCommand(Environment environment) {
        super(environment);
    }

    @Override
    Outcome execute(ApiClient api) {
        Map<String, Object> selections = new LinkedHashMap<>();
        filter.forEach((field, value) ->
                selections.put(field, List.of(value.contains("*") ? Map.of("pattern", value) : value)));
        Map<String, Object> body = new HashMap<>(Map.of("filter", selections));
        body.compute("package", (key, none) -> packageNumber);
        body.compute("request", (key, none) -> request);
        body.compute("errors", (key, none) -> errors);
        body.compute("draft", (key, none) -> draft);
        body.compute("past-errors", (key, none) -> pastErrors);
        JsonNode simulation = api.post("/dtps/" + ApiClient.segment(name) + "/simulations", body);
        return new Outcome(RequestText.isGreen(simulation), simulation, report(simulation));
    }

    private static List<String> report(JsonNode simulation) {
        List<String> lines = new ArrayList<>();
        lines.add("Package " + simulation.path("package").asString() + " of "
                + simulation.path("dtp").asString() + " would be "
                + simulation.path("status").asString() + ". Nothing was stored.");
        lines.add("Rows: "
                + simulation
                        .path("steps")
                        .valueStream()
                        .map(step -> Amounts.count(step.path("count").asLong()) + " after "
                                + step.path("name").asString())
                        .collect(Collectors.joining(", ")));
        lines.add("Target: " + changes(simulation.path("changes")));
        simulation
                .path("partitions")
                .properties()
                .forEach(part -> lines.add("  " + part.getKey() + ": " + changes(part.getValue())));
        lines.addAll(RequestText.lookupsAndMessages(simulation));
        return lines;
    }

    private static String changes(JsonNode counts) {
        return counts.propertyStream()
                .map(count -> Amounts.count(count.getValue().asLong()) + " " + count.getKey())
                .collect(Collectors.joining(", "));
    }
}
