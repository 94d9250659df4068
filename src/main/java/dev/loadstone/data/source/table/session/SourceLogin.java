package dev.loadstone.data.source.table.session;

import dev.loadstone.model.definition.ConnectionDefinition;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A connection with its password. */
public record SourceLogin(
        ConnectionDefinition definition, @Nullable String password) implements Serializable {
    static final String APPLICATION = "Loadstone source";
    private static final String LOGIN_SECONDS = "20";

    /** Read-only, and in a transaction. */
    Connection open(Driver driver) {
        try {
            Connection connection = driver.connect(definition.url(), properties());
            try {
                connection.setReadOnly(true);
                connection.setAutoCommit(false);
                return connection;
            } catch (SQLException failure) {
                connection.close();
                throw failure;
            }
        } catch (SQLException failure) {
            throw SourceDatabases.unopened(definition, failure);
        }
    }

    private Properties properties() {
        Properties properties = new Properties();
        if (!definition.user().isEmpty()) {
            properties.setProperty("user", definition.user());
        }
        if (password != null) {
            properties.setProperty("password", password);
        }
        if (definition.url().startsWith("jdbc:postgresql:")) {
            properties.setProperty("ApplicationName", APPLICATION);
            properties.setProperty("loginTimeout", LOGIN_SECONDS);
            properties.setProperty("tcpKeepAlive", "true");
        }
        return properties;
    }

    @Override
    public String toString() {
        return definition.name().toString();
    }
}
