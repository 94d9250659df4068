package dev.loadstone.platform.security;

import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Manages users. A change of password or role ends the user's browser sessions. */
@Service
@Transactional
@RequiresAdmin
public class Users {
    public static final int SHORTEST_PASSWORD = 8;

    private final AccountRepository accounts;
    private final Passwords passwords;
    private final PasswordSignIn signIn;
    private final ApplicationEventPublisher events;

    Users(AccountRepository accounts, Passwords passwords, PasswordSignIn signIn, ApplicationEventPublisher events) {
        this.events = events;
        this.accounts = accounts;
        this.passwords = passwords;
        this.signIn = signIn;
    }

    public List<User> list() {
        return accounts.findAllByOrderByName().stream().map(Account::describe).toList();
    }

    public User create(String name, String password, Role role) {
        String normalized = Account.normalize(name);
        if (!Account.isValidName(normalized)) {
            throw new Refusal("The user name " + InvalidValue.quote(name)
                    + " must start with a letter or digit, and have at most 64 letters, digits and _ . @ -");
        }
        if (normalized.equals(CurrentUser.SYSTEM)) {
            throw new Refusal("The user name " + CurrentUser.SYSTEM + " is reserved for the server itself");
        }
        if (accounts.insert(normalized, passwords.hash(password), role.name()) == 0) {
            throw new Conflict("There is already a user " + normalized);
        }
        return account(normalized).describe();
    }

    /** Changes what is given, or nothing if a part of it is refused. */
    public User change(String name, @Nullable Role role, @Nullable String password) {
        Account account = account(name);
        String stamp = account.stamp();
        if (role != null && role != account.role()) {
            requireAnotherAdmin(account);
            account.changeRole(role);
        }
        if (password != null) {
            account.changePassword(passwords.hash(password));
        }
        if (!account.stamp().equals(stamp)) {
            events.publishEvent(new SessionsEnded(account.name()));
        }
        return account.describe();
    }

    /** The user's tokens go too. What the user did stays on record under the name. */
    public void delete(String name) {
        Account account = account(name);
        requireAnotherAdmin(account);
        accounts.delete(account);
        events.publishEvent(new SessionsEnded(account.name()));
    }

    @RequiresViewer
    public User current() {
        return account(CurrentUser.name()).describe();
    }

    @RequiresViewer
    public void changeOwnPassword(String currentPassword, String newPassword) {
        try {
            signIn.verify(CurrentUser.name(), currentPassword, "own session")
                    .orElseThrow(() -> new Refusal("The current password is wrong"))
                    .changePassword(passwords.hash(newPassword));
            events.publishEvent(new SessionsEnded(CurrentUser.name()));
        } catch (TooManyAttempts throttled) {
            throw new Conflict(
                    "The current password was wrong too often. Try again in " + throttled.waitSeconds() + " s");
        }
    }

    private void requireAnotherAdmin(Account leaving) {
        if (accounts.findByRoleOrderByName(Role.ADMIN).stream()
                .allMatch(admin -> admin.name().equals(leaving.name()))) {
            throw new Conflict(leaving.name() + " is the only admin. Make another user an admin first");
        }
    }

    private Account account(String name) {
        return accounts.named(name).orElseThrow(() -> new NotFound("user", name));
    }
}
