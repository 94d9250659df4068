package dev.loadstone.platform.security;

import java.io.Serializable;
import org.springframework.security.core.AuthenticatedPrincipal;

/** Someone who gave the right password, with the {@link Account#stamp} of that moment. */
record SignedInUser(String name, String stamp) implements AuthenticatedPrincipal, Serializable {
    @Override
    public String getName() {
        return name;
    }
}
