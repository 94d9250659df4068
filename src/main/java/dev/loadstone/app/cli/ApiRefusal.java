package dev.loadstone.app.cli;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import java.net.HttpURLConnection;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The server's answer {@code application/problem+json}. */
final class ApiRefusal extends RuntimeException {
    private final transient JsonNode body;

    ApiRefusal(JsonNode body) {
        super(body.path("detail").asString());
        this.body = body;
    }

    boolean isNotFound() {
        return body.path("status").asInt() == HttpURLConnection.HTTP_NOT_FOUND;
    }

    JsonNode body() {
        return body;
    }

    /** The detail; of several problems, a line for each. */
    List<String> lines() {
        JsonNode problems = body.path("problems");
        if (problems.size() < 2) {
            return List.of(body.path("detail").asString());
        }
        return problems.valueStream().map(ApiRefusal::line).toList();
    }

    static String line(JsonNode problem) {
        return new Problem(
                        // The line does not show the code, and a later server may have more of them.
                        ProblemCode.REFUSED,
                        problem.path("object").asString(),
                        Place.parse(problem.path("where").asString()),
                        problem.path("line").asInt(),
                        problem.path("column").asInt(),
                        problem.path("message").asString())
                .toString();
    }
}
