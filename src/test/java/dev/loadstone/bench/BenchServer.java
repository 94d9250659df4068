package dev.loadstone.bench;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.database.Ports;
import dev.loadstone.platform.database.PrivatePostgres;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** A private PostgreSQL, with its usual settings, and {@code ./loadstone serve} on it. Both go when it is closed. */
final class BenchServer implements AutoCloseable {
    static final String PASSWORD = UUID.randomUUID().toString();

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Path folder = Files.createTempDirectory("loadstone-bench");
    private final Home databaseHome = Home.open(folder.resolve("database"));
    private final PrivatePostgres postgres = PrivatePostgres.start(databaseHome, 0);
    private final int port = Ports.requireFree("127.0.0.1", 0, "--port");
    private final Process server;

    BenchServer(String javaOptions) throws IOException, InterruptedException {
        this(javaOptions, Map.of());
    }

    BenchServer(String javaOptions, Map<String, String> settings) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        "./loadstone",
                        "serve",
                        "--port",
                        String.valueOf(port),
                        "--home",
                        folder.resolve("home").toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment()
                .putAll(Map.of(
                        "LOADSTONE_ADMIN_PASSWORD", PASSWORD,
                        "LOADSTONE_DB_URL", database().url(),
                        "LOADSTONE_DB_USER", database().user(),
                        "LOADSTONE_DB_PASSWORD", database().password(),
                        "JAVA_OPTS", javaOptions + " " + System.getenv().getOrDefault("JAVA_OPTS", "")));
        builder.environment().putAll(settings);
        server = builder.start();
        while (!isHealthy()) {
            if (server.waitFor(500, TimeUnit.MILLISECONDS)) {
                close();
                throw new IllegalStateException("The server did not start");
            }
        }
    }

    private boolean isHealthy() throws InterruptedException {
        try {
            return HTTP.send(
                                    HttpRequest.newBuilder(URI.create(url() + "/actuator/health"))
                                            .build(),
                                    HttpResponse.BodyHandlers.discarding())
                            .statusCode()
                    == 200;
        } catch (IOException notListeningYet) {
            return false;
        }
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    Path folder() {
        return folder;
    }

    DatabaseAddress database() {
        return postgres.address();
    }

    void sql(String statements) throws SQLException {
        try (Connection connection = database().open()) {
            Jdbc.execute(connection, statements);
        }
    }

    String text(String query) {
        return database()
                .inTransaction(connection ->
                        Jdbc.first(connection, query, row -> row.getString(1)).orElseThrow());
    }

    void model(String yaml) throws IOException, InterruptedException {
        call("PUT", "/model", "application/yaml", HttpRequest.BodyPublishers.ofString(yaml));
    }

    void stage(String source, Path file) throws IOException, InterruptedException {
        call(
                "POST",
                "/sources/" + source + "/files?name=rows.csv",
                "application/octet-stream",
                HttpRequest.BodyPublishers.ofFile(file));
    }

    /** Runs the DTP, which must end green. */
    JsonNode load(String dtp) throws IOException, InterruptedException {
        JsonNode request = call(
                "POST",
                "/dtps/" + dtp + "/loads?wait=true",
                "application/json",
                HttpRequest.BodyPublishers.ofString("{}"));
        if (!request.get("status").asString().equals("green")) {
            throw new IllegalStateException(dtp + " is not green: " + request.get("messages"));
        }
        return request;
    }

    JsonNode call(String method, String path, String contentType, HttpRequest.BodyPublisher body)
            throws IOException, InterruptedException {
        String credentials = Base64.getEncoder().encodeToString(("admin:" + PASSWORD).getBytes(StandardCharsets.UTF_8));
        HttpResponse<String> reply = HTTP.send(
                HttpRequest.newBuilder(URI.create(url() + "/api/v1" + path))
                        .header("Authorization", "Basic " + credentials)
                        .header("Content-Type", contentType)
                        .method(method, body)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        if (reply.statusCode() >= 300) {
            throw new IllegalStateException(path + " answered " + reply.body());
        }
        return new ObjectMapper().readTree(reply.body());
    }

    @Override
    public void close() throws IOException {
        server.destroy();
        server.onExit().join();
        postgres.close();
        databaseHome.close();
        FileSystemUtils.deleteRecursively(folder);
    }
}
