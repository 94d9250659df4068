package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;

/** Plain containers with the theme's spacing. */
public final class Layouts {
    private Layouts() {}

    public static Div row(Component... children) {
        return styled(new Div(children), "row");
    }

    /** A row of input fields: in line whether or not they have labels, and wrapping. */
    public static Div fields(Component... children) {
        return styled(row(children), "fields");
    }

    public static Div stack(Component... children) {
        return styled(new Div(children), "stack");
    }

    /** Lets the component take the room that is left in its row, stack or screen. */
    public static <C extends Component> C fill(C component) {
        return styled(component, "fill");
    }

    public static Span muted(String text) {
        return styled(new Span(text), "muted");
    }

    public static Span code(String text) {
        return styled(new Span(text), "code");
    }

    private static <C extends Component> C styled(C component, String className) {
        component.addClassName(className);
        return component;
    }
}
