package dev.loadstone.platform.security;

import java.util.EnumSet;
import java.util.List;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.core.authority.SimpleGrantedAuthority;

/** What a user may do. Each role includes those before it. */
public enum Role {
    VIEWER,
    SUPPORT,
    MODELER,
    ADMIN;

    GrantedAuthority authority() {
        return new SimpleGrantedAuthority("ROLE_" + name());
    }

    /** The hierarchy is spelled out at sign-in, so that services, views and the servlet API all agree on it. */
    List<GrantedAuthority> authorities() {
        return EnumSet.range(VIEWER, this).stream().map(Role::authority).toList();
    }
}
