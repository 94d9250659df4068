package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.security.RequiresAdmin;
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

    /** For the code that opens the connection, on behalf of any user. */
    Optional<String> typed(Name connection) {
        return passwords.findById(connection.id()).map(stored -> cipher.open(connection, stored.sealed()));
    }

    /** A password is sealed with its connection's name, so it is sealed anew. */
    void move(Name from, Name to) {
        typed(from).ifPresent(password -> {
            passwords.deleteById(from.id());
            passwords.save(new PasswordEntity(to, cipher.seal(to, password)));
        });
    }

    @Override
    public void apply(Connection transaction, ModelChange change) {
        change.deleted().stream()
                .filter(ConnectionDefinition.class::isInstance)
                .forEach(connection -> passwords.deleteById(connection.name().id()));
    }
}
