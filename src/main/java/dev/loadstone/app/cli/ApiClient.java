package dev.loadstone.app.cli;

import dev.loadstone.platform.database.SetupFailure;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Calls the server's API. Any answer but a success is thrown. */
final class ApiClient {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String PROBLEM = "application/problem+json";

    private final URI server;
    private final String authorization;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();

    ApiClient(Environment environment) {
        this.server = environment.server();
        this.authorization = environment.authorization();
    }

    /** An object's name as a part of a path, where a slash cannot stand. */
    static String segment(String name) {
        return encode(name.replaceFirst("(?i)^/BIC/", "").replace('/', '~'));
    }

    static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    JsonNode get(String path) {
        return parse(call(request(path).GET(), "application/json"));
    }

    String getYaml(String path) {
        return call(request(path).GET(), "application/yaml");
    }

    JsonNode post(String path, Map<String, Object> body) {
        return send(
                "POST",
                path,
                "application/json",
                BodyPublishers.ofString(JSON.valueToTree(body).toString()));
    }

    JsonNode send(String method, String path, String contentType, BodyPublisher body) {
        return parse(call(request(path).header("Content-Type", contentType).method(method, body), "application/json"));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(server + "/api/v1" + path)).header("Authorization", authorization);
    }

    private String call(HttpRequest.Builder request, String expectedType) {
        HttpResponse<String> response = exchange(request.build());
        String type = response.headers().firstValue("Content-Type").orElse("");
        if (type.startsWith(PROBLEM)) {
            throw new ApiRefusal(parse(response.body()));
        }
        if (response.statusCode() / 100 != 2 || !type.startsWith(expectedType)) {
            throw new SetupFailure(server + " did not answer as Loadstone does (HTTP status " + response.statusCode()
                    + "). Check LOADSTONE_URL");
        }
        return response.body();
    }

    private HttpResponse<String> exchange(HttpRequest request) {
        try {
            return http.send(request, HttpResponse.BodyHandlers.ofString(StandardCharsets.UTF_8));
        } catch (ConnectException | HttpConnectTimeoutException unreachable) {
            throw new SetupFailure("No server answers at " + server + ". Start it, or set LOADSTONE_URL");
        } catch (IOException failure) {
            throw new SetupFailure("The call to " + server + " broke off", failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new SetupFailure("Interrupted");
        }
    }

    private JsonNode parse(String body) {
        try {
            return JSON.readTree(body);
        } catch (JacksonException failure) {
            throw new SetupFailure(server + " did not answer with JSON. Check LOADSTONE_URL");
        }
    }
}
