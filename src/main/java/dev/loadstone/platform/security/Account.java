package dev.loadstone.platform.security;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

@Entity
@Table(schema = "loadstone", name = "account")
class Account {
    @Id
    private String name;

    private String passwordHash;

    @Enumerated(EnumType.STRING)
    private Role role;

    private Instant createdAt;

    protected Account() {}

    Account(String name, String passwordHash, Role role) {
        this.name = name;
        this.passwordHash = passwordHash;
        this.role = role;
        this.createdAt = Instant.now().truncatedTo(ChronoUnit.MICROS);
    }

    /** Names are compared without case. */
    static String normalize(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    static boolean isValidName(String normalized) {
        return normalized.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_.@-]{0,63}");
    }

    String name() {
        return name;
    }

    String passwordHash() {
        return passwordHash;
    }

    Role role() {
        return role;
    }

    void changePassword(String newHash) {
        passwordHash = newHash;
    }

    void changeRole(Role newRole) {
        role = newRole;
    }

    /** Changes whenever a session that was opened before should end. */
    String stamp() {
        return Secrets.digest(role + passwordHash);
    }

    User describe() {
        return new User(name, role, createdAt);
    }
}
