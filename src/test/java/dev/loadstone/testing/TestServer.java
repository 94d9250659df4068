package dev.loadstone.testing;

import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.database.Migrations;
import dev.loadstone.platform.database.PrivatePostgres;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;

/** The PostgreSQL server of this test run. It drops the databases made here when the JVM ends. */
final class TestServer {
    /** Names the folder with the programs of the oldest supported PostgreSQL. */
    private static final String OLDEST = "oldest.postgres";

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
        } else if (System.getProperty(OLDEST) != null) {
            OldestPostgres postgres = new OldestPostgres(Path.of(System.getProperty(OLDEST)));
            server = new DatabaseAddress(postgres.url(), "", "");
            atExit(postgres::close);
        } else {
            TemporaryHome temporary = TemporaryHome.create();
            PrivatePostgres postgres = startForTests(temporary.home());
            DatabaseAddress own = postgres.address();
            server = new DatabaseAddress(own.url() + "?user=" + own.user() + "&password=" + own.password(), "", "");
            atExit(() -> {
                postgres.close();
                temporary.close();
            });

            // Each load opens several connections, and hashing the password would take longer than most loads.
            execute("SET scram_iterations = 1; ALTER ROLE CURRENT_USER PASSWORD " + Sql.literal(own.password()));
        }
    }

    /** Nothing here has to outlive the run. PostgreSQL goes through all its buffers for each table that is dropped. */
    private static PrivatePostgres startForTests(Home home) {
        try (PrivatePostgres first = PrivatePostgres.start(home, 0);
                Connection connection = first.address().open()) {
            for (String setting : List.of("fsync = off", "full_page_writes = off", "shared_buffers = '128MB'")) {
                Jdbc.execute(connection, "ALTER SYSTEM SET " + setting);
            }
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
        return PrivatePostgres.start(home, 0);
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
