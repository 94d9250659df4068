package dev.loadstone.app.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The API's requests as lines for a terminal. */
final class RequestText {
    private static final List<String> BALANCE = List.of("read", "filtered", "errors", "merged", "generated", "written");
    private static final String TABLE_ROW = "%7s  %-30s  %-11s  %11s  %11s  %7s  %9s";
    private static final int MOST_MESSAGES = 20;

    private RequestText() {}

    static boolean hasEnded(JsonNode request) {
        return !Set.of("queued", "running").contains(status(request));
    }

    static boolean isGreen(JsonNode request) {
        return status(request).equals("green");
    }

    static String progress(JsonNode request) {
        return "request " + request.path("id").asString() + " " + status(request) + ", " + rows(request, "read")
                + " read";
    }

    static List<String> report(JsonNode request) {
        List<String> lines = new ArrayList<>();
        lines.add("Request " + request.path("id").asString() + " of "
                + request.path("dtp").asString() + " is " + status(request) + " (" + time(request) + ").");
        lines.add("Rows: "
                + BALANCE.stream().map(part -> rows(request, part) + " " + part).collect(Collectors.joining(", ")));
        lines.addAll(lookupsAndMessages(request));
        return lines;
    }

    /** Of a request or a simulation. */
    static List<String> lookupsAndMessages(JsonNode request) {
        List<String> lines = new ArrayList<>();
        request.path("lookups").forEach(lookup -> lines.add(lookup(lookup)));
        JsonNode messages = request.path("messages");
        messages.valueStream()
                // What turned the request red must not be lost among warnings.
                .sorted(Comparator.comparing(message ->
                        !Set.of("E", "A", "X").contains(message.path("type").asString())))
                .limit(MOST_MESSAGES)
                .forEach(message -> lines.add(message(message)));
        if (messages.size() > MOST_MESSAGES) {
            lines.add("And " + Amounts.count(messages.size() - MOST_MESSAGES, "more message") + "; see --json.");
        }
        return lines;
    }

    static List<String> table(JsonNode requests) {
        List<String> lines = new ArrayList<>();
        lines.add(TABLE_ROW.formatted("REQUEST", "DTP", "STATUS", "READ", "WRITTEN", "ERRORS", "TIME"));
        requests.forEach(request -> lines.add(TABLE_ROW.formatted(
                request.path("id").asString(),
                request.path("dtp").asString(),
                status(request),
                rows(request, "read"),
                rows(request, "written"),
                rows(request, "errors"),
                time(request))));
        return lines;
    }

    private static String lookup(JsonNode lookup) {
        return "Lookup " + lookup.path("name").asString() + " ("
                + lookup.path("strategy").asString() + "): "
                + Stream.of("reads", "hits", "found", "queries")
                        .map(figure ->
                                figure + " " + Amounts.count(lookup.path(figure).asLong()))
                        .collect(Collectors.joining(", "));
    }

    private static String message(JsonNode message) {
        String place = Stream.of("package", "record", "where", "line")
                .filter(part -> !Set.of("", "0").contains(message.path(part).asString("")))
                .map(part -> (part.equals("where") ? "" : part + " ")
                        + message.path(part).asString())
                .collect(Collectors.joining(", "));
        return message.path("type").asString() + "  " + (place.isEmpty() ? "" : place + ": ")
                + message.path("text").asString();
    }

    private static String status(JsonNode request) {
        return request.path("status").asString();
    }

    private static String rows(JsonNode request, String part) {
        return Amounts.count(request.path("rows").path(part).asLong());
    }

    private static String time(JsonNode request) {
        return Amounts.seconds(request.path("millis").asDouble());
    }
}
