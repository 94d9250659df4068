package dev.loadstone.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.loadstone.testing.TestApi;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/**
 * One line of a transcript: something that a user did, and what the release answered.
 *
 * @param action {@code METHOD /path}, {@code AS authorization}, {@code SHOW subject}, or a SELECT
 */
record Exchange(
        String action,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String body,
        JsonNode answer) {
    private static final ObjectMapper JSON = new ObjectMapper();

    static Exchange perform(Installation installation, String action, String body) {
        String[] words = action.split(" ", 2);
        TestApi api = installation.admin();
        JsonNode answer = switch (words[0]) {
            case "AS" -> success(api.with("Authorization", words[1]).get("/me"));
            case "SHOW" -> JSON.valueToTree(new Screens(installation).show(words[1]));
            case "SELECT" ->
                tree(installation
                        .database()
                        .texts("SELECT coalesce(jsonb_agg(r), '[]') FROM (" + action + ") r")
                        .get(0));
            default -> success(api.send(words[0], words[1], "application/json", body));
        };
        return new Exchange(action, body, answer);
    }

    private static JsonNode success(TestApi.Reply reply) {
        assertThat(reply.status())
                .as("%s answered %s", reply.response().request(), reply.text())
                .isBetween(200, 299);
        return reply.json();
    }

    static Exchange parse(String line) {
        JsonNode members = tree(line);
        return new Exchange(
                members.get("action").asString(), members.path("body").asString(), members.get("answer"));
    }

    String toLine() {
        return JSON.valueToTree(this).toString();
    }

    /** Does it again, and returns how the answer differs. It may have further members. */
    List<String> differencesIn(Installation installation) {
        List<String> differences = new ArrayList<>();
        compare("", answer, perform(installation, action, body).answer(), differences);
        return differences;
    }

    private static void compare(String path, JsonNode then, JsonNode now, List<String> differences) {
        if (then.isObject() && now.isObject()) {
            then.forEachEntry((name, member) -> compare(path + "/" + name, member, now.path(name), differences));
        } else if (then.isArray() && now.isArray() && then.size() == now.size()) {
            for (int index = 0; index < then.size(); index++) {
                compare(path + "/" + index, then.get(index), now.get(index), differences);
            }
        } else if (!then.equals(now)) {
            differences.add(path + " was " + then + " and is " + (now.isMissingNode() ? "missing" : now));
        }
    }

    static JsonNode tree(String json) {
        return JSON.readTree(json);
    }
}
