package dev.loadstone.release;

import dev.loadstone.app.cli.LoadstoneCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;

/** Each call with its parameters, statuses and JSON members, and each command with its flags. */
final class Offers {
    private static final String SEPARATOR = " = ";

    private final SortedMap<String, SortedSet<String>> parts = new TreeMap<>();
    private final JsonNode openApi;

    Offers(Installation installation) {
        openApi = installation
                .admin()
                .at(installation.url())
                .get("/v3/api-docs")
                .expect(200)
                .json();
        openApi.get("paths")
                .forEachEntry((path, calls) -> calls.forEachEntry(
                        (method, call) -> addCall(method + " " + path.replaceAll("\\{\\w+}", "{}"), call)));
        addCommand(LoadstoneCommand.commandLine(Map.of()));
    }

    List<String> lines() {
        return parts.entrySet().stream()
                .map(offer -> offer.getKey() + SEPARATOR + String.join(" ", offer.getValue()))
                .toList();
    }

    /** What those lines offered and this release does not. */
    List<String> withdrawnFrom(List<String> earlierLines) {
        List<String> withdrawn = new ArrayList<>();
        for (String line : earlierLines) {
            String[] offer = line.split(SEPARATOR, 2);
            SortedSet<String> present = parts.getOrDefault(offer[0], new TreeSet<>());
            Stream.of(offer[1].split(" "))
                    .filter(part -> !present.contains(part))
                    .forEach(part -> withdrawn.add(offer[0] + SEPARATOR + part));
        }
        return withdrawn;
    }

    private void addCall(String name, JsonNode call) {
        for (JsonNode parameter : call.path("parameters")) {
            if (parameter.get("in").asString().equals("query")) {
                add(name, "?" + parameter.get("name").asString());
            }
        }
        call.at("/requestBody/content").forEach(body -> addMembers(name, "body", body.path("schema")));
        call.get("responses").forEachEntry((status, reply) -> {
            add(name, status);
            reply.path("content").forEach(body -> addMembers(name, "", body.path("schema")));
        });
    }

    private void addMembers(String call, String path, JsonNode schema) {
        if (schema.has("$ref")) {
            addMembers(call, path, openApi.at(schema.get("$ref").asString().substring(1)));
        } else if (schema.has("items")) {
            addMembers(call, path + "[]", schema.get("items"));
        } else if (schema.has("properties")) {
            schema.get("properties").forEachEntry((name, member) -> addMembers(call, path + "." + name, member));
        } else if (!path.isEmpty()) {
            add(call, path);
        }
    }

    private void addCommand(CommandLine command) {
        String name = command.getCommandSpec().qualifiedName();
        command.getCommandSpec().optionsMap().keySet().forEach(flag -> add(name, flag));
        command.getCommandSpec().positionalParameters().forEach(argument -> add(name, "#" + argument.index()));
        command.getSubcommands().values().forEach(this::addCommand);
    }

    private void add(String offer, String part) {
        parts.computeIfAbsent(offer, name -> new TreeSet<>()).add(part);
    }
}
