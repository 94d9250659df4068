package dev.loadstone.app.ui.design;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;

/** What a form gets from its frame. */
public interface FormContext<D extends Definition> {
    /** With all edits so far. */
    D definition();

    /** The active model, as far as the user may see it. */
    Model model();

    boolean isReadOnly();

    /** Takes an edit and checks it. The name and description are the frame's, and stay. */
    void change(D edited);
}
