package dev.loadstone.testing;

import dev.loadstone.database.DatabaseAddress;
import dev.loadstone.database.Migrations;
import dev.loadstone.sql.DatabaseFailure;
import dev.loadstone.sql.Jdbc;
import dev.loadstone.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** The PostgreSQL server of this test run. It drops the databases made here when the JVM ends. */
final class TestServer {
    static final TestServer INSTANCE = new TestServer();

    private final DatabaseAddress server = new DatabaseAddress(System.getenv("LOADSTONE_TEST_DB_URL"), "", "");
    private final Set<String> databases = ConcurrentHashMap.newKeySet();
    private String migratedTemplate;

    private TestServer() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> databases.forEach(this::drop)));
    }

    DatabaseAddress address(String database) {
        return server.withDatabase(database);
    }

    /** Copying a migrated database is many times faster than migrating again. */
    synchronized String createMigrated() {
        if (migratedTemplate == null) {
            String template = createEmpty("UTF8");
            Migrations.apply(address(template));
            migratedTemplate = template;
        }
        return create("TEMPLATE " + migratedTemplate);
    }

    String createEmpty(String encoding) {
        return create("TEMPLATE template0 LOCALE 'C' ENCODING " + Sql.literal(encoding));
    }

    void drop(String database) {
        execute("DROP DATABASE IF EXISTS " + database + " WITH (FORCE)");
        databases.remove(database);
    }

    private String create(String options) {
        String name = "loadstone_test_" + UUID.randomUUID().toString().replace("-", "");
        execute("CREATE DATABASE " + name + " " + options);
        databases.add(name);
        return name;
    }

    private void execute(String sql) {
        try (Connection connection = server.open()) {
            Jdbc.execute(connection, sql);
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }
}
