package dev.loadstone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Calls the API over HTTP. Paths are relative to the root; a JSON body is text, or anything that Jackson writes. */
public record TestApi(String root, Map<String, String> headers) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Reply(HttpResponse<String> response) {
        public int status() {
            return response.statusCode();
        }

        public String text() {
            return response.body();
        }

        public JsonNode json() {
            try {
                return JSON.readTree(text());
            } catch (JacksonException failure) {
                throw new AssertionError("Not JSON: " + text(), failure);
            }
        }

        /** Of a refusal. */
        public String detail() {
            return json().path("detail").asString();
        }

        /** Empty if there is none. */
        public String header(String name) {
            return response.headers().firstValue(name).orElse("");
        }

        public Reply expect(int status) {
            assertThat(status())
                    .as("%s answered %s", response.request(), text())
                    .isEqualTo(status);
            return this;
        }
    }

    public TestApi signedIn(String user, String password) {
        byte[] credentials = (user + ":" + password).getBytes(StandardCharsets.UTF_8);
        return with("Authorization", "Basic " + Base64.getEncoder().encodeToString(credentials));
    }

    public TestApi with(String header, String value) {
        Map<String, String> all = new HashMap<>(headers);
        all.put(header, value);
        return new TestApi(root, all);
    }

    /** The same caller under another root. */
    public TestApi at(String otherRoot) {
        return new TestApi(otherRoot, headers);
    }

    public Reply get(String path) {
        return send(request(path).GET());
    }

    public Reply delete(String path) {
        return send(request(path).DELETE());
    }

    public Reply post(String path) {
        return send(request(path).POST(HttpRequest.BodyPublishers.noBody()));
    }

    public Reply post(String path, Object json) {
        return sendJson("POST", path, json);
    }

    public Reply patch(String path, Object json) {
        return sendJson("PATCH", path, json);
    }

    public Reply put(String path, Object json) {
        return sendJson("PUT", path, json);
    }

    public Reply putModel(String yaml) {
        return send("PUT", "/model", "application/yaml", yaml);
    }

    public Reply send(String method, String path, String contentType, String body) {
        return send(method, path, contentType, body.getBytes(StandardCharsets.UTF_8));
    }

    public Reply send(String method, String path, String contentType, byte[] body) {
        return send(request(path)
                .header("Content-Type", contentType)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    private Reply sendJson(String method, String path, Object json) {
        String text =
                json instanceof String given ? given : JSON.valueToTree(json).toString();
        return send(method, path, "application/json", text);
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(root + path));
        headers.forEach(request::header);
        return request.timeout(Duration.ofMinutes(2));
    }

    private static Reply send(HttpRequest.Builder request) {
        return new Reply(HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString(StandardCharsets.UTF_8))
                .join());
    }
}
