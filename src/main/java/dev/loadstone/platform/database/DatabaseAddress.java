package dev.loadstone.platform.database;

import dev.loadstone.data.sql.ConnectionSource;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import org.postgresql.ds.PGSimpleDataSource;

/** Where a PostgreSQL database is. An empty user or password leaves it to the URL. Its connections are not pooled. */
public record DatabaseAddress(String url, String user, String password) implements ConnectionSource, Serializable {

    public PGSimpleDataSource dataSource() {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setApplicationName("loadstone");
        source.setTcpKeepAlive(true);
        source.setUrl(url);
        if (!user.isEmpty()) {
            source.setUser(user);
        }
        if (!password.isEmpty()) {
            source.setPassword(password);
        }
        return source;
    }

    @Override
    public Connection open() throws SQLException {
        return dataSource().getConnection();
    }

    /** Another database of the same server. */
    public DatabaseAddress withDatabase(String name) {
        return new DatabaseAddress(url.replaceFirst("(//[^/]*/)[^?]*", "$1" + name), user, password);
    }

    /** Without the URL's parameters, which may hold a password. */
    @Override
    public String toString() {
        return url.replaceFirst("\\?.*", "").replaceFirst("//.*@", "//");
    }
}
