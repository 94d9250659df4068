package dev.loadstone.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The API's chains and their runs as lines for a terminal. */
final class ChainText {
    private static final String TABLE_ROW = "%-30s  %-9s  %7s  %9s  %s";

    private ChainText() {}

    static double share(JsonNode run) {
        return 1
                - (steps(run, "waiting").count() + steps(run, "running").count())
                        / (double) run.path("steps").size();
    }

    static String progress(JsonNode run) {
        return "run " + run.path("id").asString() + ", " + steps(run, "green").count() + " of "
                + run.path("steps").size() + " loads green";
    }

    static List<String> report(JsonNode run) {
        List<String> lines = new ArrayList<>();
        lines.add(
                "Run " + run.path("id").asString() + " of " + run.path("chain").asString() + " is "
                        + run.path("status").asString() + " ("
                        + Amounts.seconds(run.path("millis").asDouble()) + ").");
        lines.add(TABLE_ROW.formatted("DTP", "STATUS", "REQUEST", "TIME", "").stripTrailing());
        run.path("steps")
                .forEach(step -> lines.add(TABLE_ROW
                        .formatted(
                                step.path("dtp").asString(),
                                step.path("status").asString(),
                                step.path("request").asString(""),
                                step.hasNonNull("started")
                                        ? Amounts.seconds(step.path("millis").asDouble())
                                        : "",
                                step.path("reason").asString())
                        .stripTrailing()));
        return lines;
    }

    static String readiness(JsonNode chain) {
        return chain.path("name").asString() + ": " + chain.path("state").asString() + ". "
                + chain.path("explanation").asString();
    }

    private static Stream<JsonNode> steps(JsonNode run, String status) {
        return run.path("steps")
                .valueStream()
                .filter(step -> step.path("status").asString().equals(status));
    }
}
