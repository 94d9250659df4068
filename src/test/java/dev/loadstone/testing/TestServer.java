package dev.loadstone.testing;

import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.Migrations;
import dev.loadstone.platform.database.PrivatePostgres;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Deque;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;

/** The PostgreSQL server of this test run. It drops the databases made here when the JVM ends. */
final class TestServer {
    static final TestServer INSTANCE = new TestServer();

    private final DatabaseAddress server;
    private final Set<String> databases = ConcurrentHashMap.newKeySet();
    private final Deque<Runnable> exitActions = new ConcurrentLinkedDeque<>();
    private String migratedTemplate;

    private TestServer() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> exitActions.forEach(Runnable::run)));
        String url = System.getenv("LOADSTONE_TEST_DB_URL");
        if (url != null) {
            server = new DatabaseAddress(url, "", "");
            atExit(() -> databases.forEach(this::drop));
        } else {
            TemporaryHome temporary = TemporaryHome.create();
            PrivatePostgres postgres = PrivatePostgres.start(temporary.home(), 0);
            DatabaseAddress own = postgres.address();
            server = new DatabaseAddress(own.url() + "?user=" + own.user() + "&password=" + own.password(), "", "");
            atExit(() -> {
                postgres.close();
                temporary.close();
            });
            // Nothing here has to outlive the run.
            execute("ALTER SYSTEM SET fsync = off");
            execute("SELECT pg_reload_conf()");
            // Each load opens several connections, and hashing the password would take longer than most loads.
            execute("SET scram_iterations = 1; ALTER ROLE CURRENT_USER PASSWORD " + Sql.literal(own.password()));
        }
    }

    /** Actions run in reverse, so an application stops while its database is still there. */
    void atExit(Runnable action) {
        exitActions.push(action);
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
