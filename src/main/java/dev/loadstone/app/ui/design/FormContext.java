package dev.loadstone.app.ui.design;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;

/** What a form gets from its frame. */
public interface FormContext<D extends Definition> {
    /** With all edits so far. */
    D definition();

    /** What the object may name: the model with all saved drafts, as far as the user may see it. It may have problems. */
    Model model();

    /** Without the drafts. */
    Model activeModel();

    /** Whether the object has an active version. */
    default boolean isActive() {
        return activeModel().find(definition().id()).isPresent();
    }

    boolean isReadOnly();

    /** For a name that was typed over a field. The form takes it as an edit only when it is told to replace the field. */
    void renameField(Name field, Name typed, Runnable replaceField);

    /** Takes an edit and checks it. The name and description are the frame's, and stay. */
    void change(D edited);
}
