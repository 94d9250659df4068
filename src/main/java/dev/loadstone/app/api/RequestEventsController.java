package dev.loadstone.app.api;

import dev.loadstone.app.api.http.Paging;
import dev.loadstone.platform.security.ApiSignIn;
import dev.loadstone.service.request.PackageSummary;
import dev.loadstone.service.request.RequestEvents;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.ObjectMapper;

@RestController
@Tag(name = "Loads")
class RequestEventsController {
    private static final Duration SHORTEST_GAP = Duration.ofMillis(200);
    /** An event now and then keeps proxies from closing the stream, and shows when the client is gone. */
    private static final Duration LONGEST_GAP = Duration.ofSeconds(5);

    private final RequestMonitor monitor;
    private final RequestEvents events;
    private final ApiSignIn signIn;
    private final ObjectMapper json;

    RequestEventsController(RequestMonitor monitor, RequestEvents events, ApiSignIn signIn, ObjectMapper json) {
        this.signIn = signIn;
        this.monitor = monitor;
        this.events = events;
        this.json = json;
    }

    @GetMapping("/api/v1/requests/{id}/events")
    @Operation(
            summary = "Follow a request as server-sent events, until it has ended",
            description =
                    "Each event is the request with its packages from the first that had not ended in the event before. The last has all packages and messages.")
    void followRequest(@PathVariable long id, HttpServletRequest call, HttpServletResponse response)
            throws IOException, InterruptedException {
        Semaphore changes = new Semaphore(0);
        try (RequestEvents.Subscription subscription =
                events.subscribe(changed -> changes.release(changed == id ? 1 : 0))) {
            RequestSummary request = monitor.request(id);
            response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
            response.setCharacterEncoding(StandardCharsets.UTF_8.name());
            long settled = 0;
            while (!request.status().hasEnded()) {
                List<PackageSummary> packages = monitor.packages(id, settled, Paging.DEFAULT_LIMIT);
                settled += packages.stream()
                        .takeWhile(summary -> summary.status().hasEnded())
                        .count();
                send(response, RequestReply.of(request, packages, List.of()));
                Thread.sleep(SHORTEST_GAP.toMillis());
                if (changes.tryAcquire(LONGEST_GAP.toMillis(), TimeUnit.MILLISECONDS)) {
                    changes.drainPermits();
                }
                if (!signIn.renew(call)) {
                    return;
                }
                request = monitor.request(id);
            }
            send(
                    response,
                    RequestReply.of(request, monitor.packages(id, 0, Paging.DEFAULT_LIMIT), monitor.messages(id)));
        }
    }

    private void send(HttpServletResponse response, RequestReply request) throws IOException {
        response.getOutputStream()
                .write(("data: " + json.writeValueAsString(request) + "\n\n").getBytes(StandardCharsets.UTF_8));
        response.flushBuffer();
    }
}
