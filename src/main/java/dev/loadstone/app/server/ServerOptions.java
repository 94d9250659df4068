package dev.loadstone.app.server;

import dev.loadstone.platform.database.DatabaseAddress;
import java.nio.file.Path;
import java.util.Optional;

/**
 * How to serve.
 *
 * @param existingDatabase empty for the private one
 * @param databasePort of the private database; 0 for any free one
 * @param adminPassword empty to have one generated
 */
public record ServerOptions(
        String host,
        int port,
        Path home,
        Optional<DatabaseAddress> existingDatabase,
        int databasePort,
        Optional<String> adminPassword,
        boolean resetAdminPassword,
        boolean demo) {}
