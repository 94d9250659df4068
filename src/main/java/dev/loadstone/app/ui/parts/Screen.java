package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.html.Div;

/** The base of views: a column as high as the window. Mark the part that takes the rest with {@link Layouts#fill}. */
public class Screen extends Div {
    public Screen() {
        addClassName("screen");
    }

    /** For a screen that is as long as its content. */
    protected final void scrollAsWhole() {
        addClassName("scrolling");
    }
}
