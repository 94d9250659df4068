package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;

/** Connections are for admins; the rest of the model is seen by support and changed by modelers. */
public final class ModelAccess {
    private ModelAccess() {}

    public static boolean maySee(ObjectKind kind) {
        return CurrentUser.has(needed(kind, Role.SUPPORT));
    }

    public static boolean mayChange(ObjectKind kind) {
        return CurrentUser.has(needed(kind, Role.MODELER));
    }

    static Model visiblePart(Model model) {
        return Model.EMPTY.with(
                model.all().stream().filter(each -> maySee(each.kind())).toList());
    }

    static void requireToSee(ObjectKind kind) {
        CurrentUser.require(needed(kind, Role.SUPPORT));
    }

    public static void requireToChange(ObjectKind kind) {
        CurrentUser.require(needed(kind, Role.MODELER));
    }

    private static Role needed(ObjectKind kind, Role usual) {
        return switch (kind) {
            case CONNECTION -> Role.ADMIN;
            case LIBRARY, AREA, SOURCE, STORE, TRANSFORMATION, DTP, CHAIN -> usual;
        };
    }
}
