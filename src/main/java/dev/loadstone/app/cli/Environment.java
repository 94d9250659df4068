package dev.loadstone.app.cli;

import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.SetupFailure;
import dev.loadstone.platform.security.FirstAdmin;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;

/** The environment variables that the commands read. An empty one counts as not set. */
record Environment(Map<String, String> variables) {

    Optional<String> get(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
    }

    Optional<DatabaseAddress> existingDatabase() {
        return get("LOADSTONE_DB_URL")
                .map(url -> new DatabaseAddress(
                        url,
                        get("LOADSTONE_DB_USER").orElse(""),
                        get("LOADSTONE_DB_PASSWORD").orElse("")));
    }

    void requirePrivateDatabase(String toolForOthers) {
        if (existingDatabase().isPresent()) {
            throw new SetupFailure(
                    "This is for the private database, but LOADSTONE_DB_URL names another. Use " + toolForOthers);
        }
    }

    URI server() {
        String url = get("LOADSTONE_URL").orElse("http://127.0.0.1:8080");
        try {
            URI server = new URI(url.replaceFirst("/+$", ""));
            if (url.matches("https?://[^?#]+") && server.getHost() != null && server.getPort() <= 65_535) {
                return server;
            }
        } catch (URISyntaxException malformed) {
            throw new SetupFailure("LOADSTONE_URL is not a URL", malformed);
        }
        throw new SetupFailure("LOADSTONE_URL must look like http://host:8080");
    }

    /** The value of the header {@code Authorization}. */
    String authorization() {
        Optional<String> token = get("LOADSTONE_TOKEN").map(String::strip);
        if (token.isPresent()) {
            if (!token.get().matches("\\p{Graph}+")) {
                throw new SetupFailure("LOADSTONE_TOKEN does not look like a token");
            }
            return "Bearer " + token.get();
        }
        String password = get("LOADSTONE_PASSWORD")
                .orElseThrow(() -> new SetupFailure("Set LOADSTONE_TOKEN, or LOADSTONE_USER and LOADSTONE_PASSWORD"));
        String credentials = get("LOADSTONE_USER").orElse(FirstAdmin.NAME) + ":" + password;
        return "Basic " + Base64.getEncoder().encodeToString(credentials.getBytes(StandardCharsets.UTF_8));
    }
}
