package dev.loadstone.platform.security;

import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Lets whoever starts the server in. No role is checked: they hold the database's password already. */
@Service
@Transactional
public class FirstAdmin {
    public static final String NAME = "admin";

    private final AccountRepository accounts;
    private final Passwords passwords;

    FirstAdmin(AccountRepository accounts, Passwords passwords) {
        this.accounts = accounts;
        this.passwords = passwords;
    }

    public static String generatePassword() {
        return Secrets.random(12);
    }

    public boolean isNeeded() {
        return accounts.count() == 0;
    }

    /** Makes the user, or gives it back its role and this password. */
    public void set(String password) {
        accounts.save(new Account(NAME, passwords.hash(password), Role.ADMIN));
    }
}
