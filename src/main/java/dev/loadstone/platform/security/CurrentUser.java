package dev.loadstone.platform.security;

import dev.loadstone.model.value.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;

/** The user on whose behalf this thread works. Where a browser session is current, its user always counts. */
public final class CurrentUser {
    /** The name under which the server acts on its own. No user can have it. */
    public static final String SYSTEM = "system";

    private CurrentUser() {}

    public static String name() {
        return authentication()
                .map(Authentication::getName)
                .orElseThrow(() -> new AccessDeniedException("Nobody is signed in"));
    }

    /** The highest role. */
    public static Role role() {
        return Arrays.stream(Role.values())
                .filter(CurrentUser::has)
                .max(Comparator.naturalOrder())
                .orElseThrow(() -> new AccessDeniedException("Nobody is signed in"));
    }

    public static boolean has(Role role) {
        return authentication()
                .filter(user -> user.getAuthorities().contains(role.authority()))
                .isPresent();
    }

    /** For a role that depends on the arguments; otherwise annotate the method. */
    public static void require(Role role) {
        if (!has(role)) {
            throw new AccessDeniedException("This needs the role " + Words.of(role));
        }
    }

    /** Runs trusted background work, such as recovery at start-up, with every role. */
    public static void runAsSystem(Runnable work) {
        runAs(SYSTEM, Role.ADMIN, work);
    }

    public static <T> T callAsSystem(Supplier<T> work) {
        return callAs(SYSTEM, Role.ADMIN, work);
    }

    /** Runs background work on behalf of a user whom the caller has already identified. */
    public static void runAs(String name, Role role, Runnable work) {
        callAs(name, role, () -> {
            work.run();
            return true;
        });
    }

    public static <T> T callAs(String name, Role role, Supplier<T> work) {
        SecurityContext before = SecurityContextHolder.getContext();
        SecurityContextHolder.setContext(new SecurityContextImpl(identity(name, role)));
        try {
            return work.get();
        } finally {
            SecurityContextHolder.setContext(before);
        }
    }

    public static Authentication identity(String name, Role role) {
        return UsernamePasswordAuthenticationToken.authenticated(name, null, role.authorities());
    }

    private static Optional<Authentication> authentication() {
        return Optional.ofNullable(SecurityContextHolder.getContext().getAuthentication());
    }
}
