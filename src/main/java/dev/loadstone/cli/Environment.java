package dev.loadstone.cli;

import dev.loadstone.database.DatabaseAddress;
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
}
