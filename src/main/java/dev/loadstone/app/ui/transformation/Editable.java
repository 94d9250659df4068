package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.button.Button;
import dev.loadstone.app.ui.code.RoutineEditor;

/** Turns the editor's forms into a view for those who may not change the model. */
final class Editable {
    private Editable() {}

    /** Makes all fields within the form read-only, and hides its buttons. */
    static <C extends Component> C onlyIf(boolean editable, C form) {
        if (!editable) {
            lock(form);
        }
        return form;
    }

    private static void lock(Component component) {
        if (component instanceof RoutineEditor editor) {
            editor.setReadOnly(true);
        } else if (component instanceof Button) {
            component.setVisible(false);
        } else {
            if (component instanceof HasValue<?, ?> field) {
                field.setReadOnly(true);
            }
            component.getChildren().forEach(Editable::lock);
        }
    }
}
