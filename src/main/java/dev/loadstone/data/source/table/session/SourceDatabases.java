package dev.loadstone.data.source.table.session;

import dev.loadstone.data.sql.SqlFailures;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLRecoverableException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens read-only connections to the databases that sources read. Its failures are refusals for the user. */
public final class SourceDatabases {
    private final Drivers drivers;
    private final Function<Name, Optional<String>> storedPassword;

    /** The function gives the password that was typed for a connection. */
    public SourceDatabases(Path driverFolder, Function<Name, Optional<String>> storedPassword) {
        drivers = new Drivers(driverFolder);
        this.storedPassword = storedPassword;
    }

    /** Connects, with the typed password if one is given, and returns the database's product and version. */
    public String test(ConnectionDefinition definition, @Nullable String typedPassword) {
        try (Connection connection = open(definition, typedPassword == null ? password(definition) : typedPassword)) {
            DatabaseMetaData database = connection.getMetaData();
            return database.getDatabaseProductName() + " " + database.getDatabaseProductVersion();
        } catch (SQLException failure) {
            throw refusal(definition, failure);
        }
    }

    /** The tables and views, each as a source would name it. */
    public List<String> tables(ConnectionDefinition definition) {
        try (Connection connection = open(definition)) {
            return TableName.all(connection).stream()
                    .map(TableName::toString)
                    .sorted()
                    .toList();
        } catch (SQLException failure) {
            throw refusal(definition, failure);
        }
    }

    Connection open(ConnectionDefinition definition) {
        return open(definition, password(definition));
    }

    private Connection open(ConnectionDefinition definition, @Nullable String password) {
        return new SourceLogin(definition, password).open(driver(definition));
    }

    public SourceSession session(ConnectionDefinition definition) {
        return new SourceSession(new SourceLogin(definition, password(definition)), driver(definition));
    }

    private Driver driver(ConnectionDefinition definition) {
        try {
            return drivers.accepting(definition);
        } catch (SQLException failure) {
            throw unopened(definition, failure);
        }
    }

    private @Nullable String password(ConnectionDefinition definition) {
        String variable = definition.passwordVariable();
        if (variable == null) {
            return storedPassword.apply(definition.name()).orElse(null);
        }
        String password = System.getenv(variable);
        if (password == null) {
            throw new Refusal(
                    "The connection " + definition.name() + " takes its password from the environment variable "
                            + variable + ", which the server does not have.");
        }
        return password;
    }

    static Refusal unopened(ConnectionDefinition definition, SQLException failure) {
        return refusal("The connection " + definition.name() + " cannot be opened: ", definition, failure);
    }

    static Refusal refusal(ConnectionDefinition definition, SQLException failure) {
        boolean lost = SqlFailures.isLostConnection(failure)
                || failure instanceof SQLNonTransientConnectionException
                || failure instanceof SQLRecoverableException;
        return refusal(
                lost
                        ? "The connection " + definition.name() + " was lost: "
                        : "The database of the connection " + definition.name() + " refused: ",
                definition,
                failure);
    }

    /** It keeps the failure, which tells a Spark task whether another try may help. */
    private static Refusal refusal(String opening, ConnectionDefinition definition, SQLException failure) {
        Refusal refusal = new Refusal(opening + cause(definition, failure));
        refusal.initCause(failure);
        return refusal;
    }

    /** Without the URL, which only admins may see and which some drivers repeat. */
    private static String cause(ConnectionDefinition definition, SQLException failure) {
        return String.valueOf(failure.getMessage())
                .replace(definition.url(), "its URL")
                .lines()
                .findFirst()
                .orElse("");
    }
}
