package dev.loadstone.app.api.http;

import dev.loadstone.platform.security.RequiresAdmin;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.platform.security.Role;
import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.Optional;
import org.springframework.security.access.prepost.PreAuthorize;

/** Which annotation asks for which role. */
final class RoleAnnotations {
    private RoleAnnotations() {}

    static Class<? extends Annotation> of(Role role) {
        return switch (role) {
            case VIEWER -> RequiresViewer.class;
            case SUPPORT -> RequiresSupport.class;
            case MODELER -> RequiresModeler.class;
            case ADMIN -> RequiresAdmin.class;
        };
    }

    /** Of a check that failed, Spring reports only the expression. */
    static Optional<Role> checkedBy(String expression) {
        return Arrays.stream(Role.values())
                .filter(role ->
                        of(role).getAnnotation(PreAuthorize.class).value().equals(expression))
                .findFirst();
    }
}
