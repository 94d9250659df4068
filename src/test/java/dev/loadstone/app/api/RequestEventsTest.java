package dev.loadstone.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.platform.security.Users;
import dev.loadstone.service.request.RequestEvents;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.WarehouseTest;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class RequestEventsTest extends WarehouseTest {
    @Test
    void aStreamEndsWithItsUser(@Autowired Users users, @Autowired RequestEvents events) throws Exception {
        model(source("$IN", "K:int"), store("$S", "write-optimized", "", "K:int"), link("$IN", "$S"));
        stage("$IN", "K", "1");
        String user = users.create(own("$user"), PASSWORD, Role.VIEWER).name();
        try (HttpClient http = HttpClient.newHttpClient();
                Gate gate = Gate.beforeWritesTo(database().address(), own("$S"))) {
            long request =
                    post("/dtps/$S/loads", "{}").expect(202).json().get("id").asLong();
            HttpRequest.Builder call =
                    HttpRequest.newBuilder(URI.create(baseUrl() + "/api/v1/requests/" + request + "/events"));
            anonymousApi().signedIn(user, PASSWORD).headers().forEach(call::header);
            Stream<String> stream =
                    http.send(call.build(), HttpResponse.BodyHandlers.ofLines()).body();

            users.delete(user);
            events.announce(request);

            assertThat(CompletableFuture.supplyAsync(stream::toList).get(1, TimeUnit.MINUTES))
                    .isNotEmpty()
                    .noneMatch(event -> event.contains("\"ended\""));
        }
    }
}
