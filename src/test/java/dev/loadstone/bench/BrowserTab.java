package dev.loadstone.bench;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/**
 * A signed-in session that asks for pages and takes pushes as Vaadin's client does. It paints nothing, since users'
 * browsers do not run on the server's cores.
 */
final class BrowserTab implements AutoCloseable {
    private static final Pattern FORM_TOKEN = Pattern.compile("name=\"_csrf\" content=\"([^\"]+)");
    private static final Pattern SYNC_ID = Pattern.compile("\"syncId\":(\\d+)");

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .build();
    private final AtomicInteger pushes = new AtomicInteger();
    private final AtomicInteger lastSync = new AtomicInteger();
    private final String url;
    private final JsonNode application;
    private final WebSocket socket;
    private int sent;

    BrowserTab(BenchServer server) throws IOException, InterruptedException {
        url = server.url();
        String token = FORM_TOKEN
                .matcher(send(request("/login")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        post(
                "/login",
                "application/x-www-form-urlencoded",
                "username=admin&password=" + BenchServer.PASSWORD + "&_csrf=" + token);
        application = new ObjectMapper()
                .readTree(send(request("/?v-r=init&location=account&query=")))
                .get("appConfig");
        String push =
                "/VAADIN/push?v-r=push&v-uiId=%s&v-pushId=%s&X-Atmosphere-tracking-id=0&X-Atmosphere-Framework=4.0.1&X-Atmosphere-Transport=websocket&X-atmo-protocol=true&X-Vaadin-LastSeenServerSyncId=0"
                        .formatted(
                                application.get("v-uiId"),
                                application.at("/uidl/Vaadin-Push-ID").asString());
        socket = http.newWebSocketBuilder()
                .buildAsync(URI.create(url.replace("http:", "ws:") + push), new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
                        if (noteSync(text)) {
                            pushes.incrementAndGet();
                        }
                        from.request(1);
                        return null;
                    }
                })
                .join();
    }

    void open(String address) throws IOException, InterruptedException {
        String[] parts = (address + "?").split("\\?", -1);
        String answer = post("/?v-r=uidl&v-uiId=" + application.get("v-uiId"), "application/json", """
                {"csrfToken": %s, "syncId": %d, "clientId": %d, "rpc": [{"type": "event", "node": 1, "event": "ui-navigate",
                 "data": {"route": "/%s", "query": "%s", "appShellTitle": "Loadstone", "historyState": {}, "trigger": ""}}]}""".formatted(
                        application.at("/uidl/Vaadin-Security-Key"), lastSync.get(), sent++, parts[0], parts[1]));
        if (!noteSync(answer) || !answer.contains("\"screen") || answer.contains("Go to the start page")) {
            throw new IllegalStateException(address + " was not shown: " + answer);
        }
    }

    int pushes() {
        return pushes.get();
    }

    private boolean noteSync(CharSequence message) {
        Matcher sync = SYNC_ID.matcher(message);
        if (!sync.find()) {
            return false;
        }
        lastSync.accumulateAndGet(Integer.parseInt(sync.group(1)), Math::max);
        return true;
    }

    private String post(String path, String type, String body) throws IOException, InterruptedException {
        return send(request(path).header("Content-Type", type).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url + path));
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return http.send(request.build(), HttpResponse.BodyHandlers.ofString()).body();
    }

    @Override
    public void close() {
        socket.abort();
    }
}
