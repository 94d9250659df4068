package dev.loadstone.ui.design;

import dev.loadstone.model.Definition;
import dev.loadstone.model.Model;

/** What a form gets from its frame. */
public interface Editing<D extends Definition> {
    /** With all edits so far. */
    D definition();

    /** The active model, as far as the user may see it. */
    Model model();

    boolean isReadOnly();

    /** Takes an edit and checks it. The name and description are the frame's, and stay. */
    void change(D edited);
}
