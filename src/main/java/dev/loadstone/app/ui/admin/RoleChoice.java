package dev.loadstone.app.ui.admin;

import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.platform.security.Role;

/** The four roles, each with what it allows. */
final class RoleChoice extends RadioButtonGroup<Role> {
    RoleChoice(Role chosen) {
        setLabel("Role");
        setItems(Role.values());
        setRenderer(new ComponentRenderer<>(RoleChoice::describe));
        addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        setValue(chosen);
    }

    static Caption describe(Role role) {
        return new Caption(
                Formats.word(role),
                switch (role) {
                    case VIEWER -> "Sees requests and their figures, but no row data";
                    case SUPPORT -> "Sees rows and the model, stages files, runs and repairs loads";
                    case MODELER -> "Also changes the model and runs snippets";
                    case ADMIN -> "Also manages users, connections and buffers";
                });
    }
}
