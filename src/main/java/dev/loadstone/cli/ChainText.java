package dev.loadstone.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The API's runs of chains as lines for a terminal. */
final class ChainText {
    private static final String TABLE_ROW = "%-30s  %-9s  %7s  %9s  %s";

    private ChainText() {}

    static double share(JsonNode run) {
        return 1
                - (steps(run, "waiting").count() + steps(run, "running").count())
                        / (double) run.path("steps").size();
    }

    static String progress(JsonNode run) {
        return "run " + run.path("id").asText() + ", " + steps(run, "green").count() + " of "
                + run.path("steps").size() + " loads green";
    }

    static List<String> report(JsonNode run) {
        List<String> lines = new ArrayList<>();
        lines.add("Run " + run.path("id").asText() + " of " + run.path("chain").asText() + " is "
                + run.path("status").asText() + " ("
                + Amounts.seconds(run.path("millis").asDouble()) + ").");
        lines.add(TABLE_ROW.formatted("DTP", "STATUS", "REQUEST", "TIME", "").stripTrailing());
        run.path("steps")
                .forEach(step -> lines.add(TABLE_ROW
                        .formatted(
                                step.path("dtp").asText(),
                                step.path("status").asText(),
                                step.path("request").asText(""),
                                step.hasNonNull("started-at")
                                        ? Amounts.seconds(step.path("millis").asDouble())
                                        : "",
                                step.path("reason").asText())
                        .stripTrailing()));
        return lines;
    }

    private static Stream<JsonNode> steps(JsonNode run, String status) {
        return run.path("steps")
                .valueStream()
                .filter(step -> step.path("status").asText().equals(status));
    }
}
