package dev.loadstone.service.alert;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Words;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.databind.node.JsonNodeFactory;

/** Posts alerts as JSON. It follows no redirect, and reads nothing of the answer but its status. */
@Component
class Webhooks {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final SingletonSupplier<HttpClient> http = SingletonSupplier.of(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build());

    static void check(String address) {
        try {
            if (HttpRequest.newBuilder(new URI(address)).build().uri().getRawUserInfo() != null) {
                throw new Refusal(
                        "A webhook's address cannot hold a user and password. Use a token in its path or query.");
            }
        } catch (URISyntaxException | IllegalArgumentException fault) {
            throw new Refusal(
                    InvalidValue.quote(address) + " is no address of a webhook. It begins with https:// or http://.");
        }
    }

    /** A {@link Refusal} says why it was not taken. */
    void post(String address, Alert alert) {
        String body = JsonNodeFactory.instance
                .objectNode()
                .put("kind", Words.of(alert.kind()))
                .put("subject", alert.subject())
                .put("text", alert.subject() + ". " + alert.detail())
                .put("path", alert.path())
                .put("at", alert.occurredAt().toString())
                .toString();
        HttpRequest request = HttpRequest.newBuilder(URI.create(address))
                .timeout(PATIENCE)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        try {
            HttpResponse<InputStream> answer = http.obtain().send(request, HttpResponse.BodyHandlers.ofInputStream());
            answer.body().close();
            if (answer.statusCode() / 100 != 2) {
                throw new Refusal("The webhook answered with the status " + answer.statusCode() + ".");
            }
        } catch (IOException | IllegalArgumentException failure) {
            throw new Refusal("The webhook cannot be reached: "
                    + Objects.requireNonNullElse(failure.getMessage(), "no connection") + ".");
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new Refusal("The server was stopped while the alert was sent.");
        }
    }
}
