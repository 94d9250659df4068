package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;

/** A framed part of a screen, with a heading. */
public class Panel extends Section {
    private final Div heading;

    public Panel(String title, String explanation, Component... content) {
        this(new H2(title), explanation, content);
    }

    public Panel(GlossaryTerm title, String explanation, Component... content) {
        this(new H2(title.label()), explanation, content);
    }

    private Panel(H2 title, String explanation, Component... content) {
        heading = Layouts.row(title, Layouts.fill(Layouts.muted(explanation)));
        addClassName("panel");
        add(heading);
        add(content);
    }

    public Panel actions(Component... components) {
        heading.add(components);
        return this;
    }
}
