package dev.loadstone.source.table;

import dev.loadstone.source.Loads;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** A source database of either kind, which the model knows as the connection ERP. */
final class Erp implements AutoCloseable {
    enum Kind {
        POSTGRESQL,
        H2
    }

    private final Connection connection;

    Erp(Kind kind, Loads loads) throws SQLException {
        if (kind == Kind.POSTGRESQL) {
            loads.connect();
            connection = loads.database().open();
        } else {
            String url = "jdbc:h2:mem:" + UUID.randomUUID();
            connection =
                    DriverManager.getConnection(url, "reader", loads.database().password());
            loads.define("{kind: connection, name: ERP, url: '" + url + "', user: reader}");
        }
    }

    void run(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
