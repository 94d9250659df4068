package dev.loadstone.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The generated tables that stand in for an ERP system, and the stores that are looked up. */
final class SourceTables {
    private SourceTables() {}

    static void create(BenchServer server, int items, int conditionsPerItem) throws Exception {
        server.sql(Files.readString(Path.of("bench/source-tables.sql"))
                .replace(":items", String.valueOf(items))
                .replace(":conditions", String.valueOf(conditionsPerItem)));
        server.sql("VACUUM ANALYZE");
        server.model("{kind: connection, name: ERP, url: '%s', user: %s, password-env: LOADSTONE_DB_PASSWORD}"
                .formatted(server.database().url(), server.database().user()));
        server.model(Files.readString(Path.of("bench/lookup-stores.yaml")));
        for (String store : List.of("MAT", "VEN", "COND")) {
            server.load(store);
        }
        server.sql("VACUUM ANALYZE");
        server.sql("CHECKPOINT");
    }
}
