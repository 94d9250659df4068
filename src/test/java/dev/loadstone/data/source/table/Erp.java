package dev.loadstone.data.source.table;

import dev.loadstone.data.source.Loads;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** A source database of either kind, which the model knows as the connection ERP. */
public final class Erp implements AutoCloseable {
    public enum Kind {
        POSTGRESQL,
        H2
    }

    private final String url;
    private final String user;
    private final String password;
    private final Connection connection;

    public Erp(Kind kind, Loads loads) throws SQLException {
        if (kind == Kind.POSTGRESQL) {
            loads.connect();
            url = loads.database().url();
            user = loads.database().user();
        } else {
            url = "jdbc:h2:mem:" + UUID.randomUUID();
            user = "reader";
            loads.define("{kind: connection, name: ERP, url: '" + url + "', user: reader}");
        }
        password = loads.database().password();
        connection = DriverManager.getConnection(url, user, password);
    }

    public void run(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** A second session of the same database, in a transaction. */
    Connection begin() throws SQLException {
        Connection other = DriverManager.getConnection(url, user, password);
        other.setAutoCommit(false);
        return other;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
