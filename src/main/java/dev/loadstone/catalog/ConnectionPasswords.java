package dev.loadstone.catalog;

import dev.loadstone.database.Home;
import dev.loadstone.model.ConnectionDefinition;
import dev.loadstone.model.Name;
import dev.loadstone.model.Refusal;
import dev.loadstone.security.RequiresAdmin;
import java.sql.Connection;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Passwords of connections. A typed one belongs to no version: it counts at once, and is never shown again. */
@Service
public class ConnectionPasswords implements ModelChangeListener {
    private final PasswordRepository passwords;
    private final PasswordCipher cipher;

    ConnectionPasswords(PasswordRepository passwords, Home home) {
        this.passwords = passwords;
        this.cipher = new PasswordCipher(home.secretKey());
    }

    @RequiresAdmin
    public void set(Name connection, String password) {
        passwords.save(new PasswordEntity(connection, cipher.seal(connection, password)));
    }

    @RequiresAdmin
    public void remove(Name connection) {
        passwords.deleteById(connection.id());
    }

    @RequiresAdmin
    public boolean isSet(Name connection) {
        return passwords.existsById(connection.id());
    }

    /** For trusted code that opens the connection: its variable's value if it names one, else the typed password. */
    public Optional<String> resolve(ConnectionDefinition connection) {
        String variable = connection.passwordVariable();
        if (variable == null) {
            return passwords
                    .findById(connection.name().id())
                    .map(stored -> cipher.open(connection.name(), stored.sealed()));
        }
        String password = System.getenv(variable);
        if (password == null) {
            throw new Refusal(
                    "The connection " + connection.name() + " takes its password from the environment variable "
                            + variable + ", which is not set for the server.");
        }
        return Optional.of(password);
    }

    @Override
    public void apply(Connection transaction, ModelChange change) {
        change.deleted().stream()
                .filter(ConnectionDefinition.class::isInstance)
                .forEach(connection -> passwords.deleteById(connection.name().id()));
    }
}
