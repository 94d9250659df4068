package dev.loadstone.testing;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.platform.database.DatabaseAddress;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;

/**
 * A fresh database on a real PostgreSQL: the server that LOADSTONE_TEST_DB_URL names, or else a private one for this
 * JVM. It is dropped when closed, or at the end of the run.
 */
public final class TestDatabase implements ConnectionSource, AutoCloseable {
    private final String name;
    private final DatabaseAddress address;

    private TestDatabase(String name) {
        this.name = name;
        this.address = TestServer.INSTANCE.address(name);
    }

    /** With Loadstone's schemas and tables. */
    public static TestDatabase create() {
        return new TestDatabase(TestServer.INSTANCE.createMigrated());
    }

    /** With nothing in it, to stand in for a source system. */
    public static TestDatabase empty() {
        return empty("UTF8");
    }

    public static TestDatabase empty(String encoding) {
        return new TestDatabase(TestServer.INSTANCE.createEmpty(encoding));
    }

    @Override
    public Connection open() throws SQLException {
        return address.open();
    }

    public DatabaseAddress address() {
        return address;
    }

    /** A JDBC URL that holds the user and password too. */
    public String url() {
        return address.url();
    }

    /** For a connection of the model, which refuses a password in its URL. */
    public String bareUrl() {
        return url().replaceFirst("\\?.*", "");
    }

    public String user() {
        return address.dataSource().getUser();
    }

    /** Empty if the server asks for none. */
    public String password() {
        return Objects.requireNonNullElse(address.dataSource().getPassword(), "");
    }

    /** Runs statements and commits them. */
    public void execute(String sql) {
        inTransaction(connection -> {
            Jdbc.execute(connection, sql);
            return true;
        });
    }

    public long number(String sql, Object... parameters) {
        return inTransaction(connection -> Jdbc.number(connection, sql, parameters));
    }

    /** The first column of each row. */
    public List<String> texts(String sql, Object... parameters) {
        return inTransaction(connection -> Jdbc.list(connection, sql, row -> row.getString(1), parameters));
    }

    @Override
    public void close() {
        TestServer.INSTANCE.drop(name);
    }
}
