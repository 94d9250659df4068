package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.model.definition.Definition;

/** A title with a quieter line below it. */
public class Caption extends Div {
    public Caption(String title, String detail) {
        this(new Span(title), detail);
        setTitle(title);
    }

    public Caption(Component title, String detail) {
        addClassName("caption");
        add(title);
        if (!detail.isEmpty()) {
            add(Layouts.muted(detail));
        }
    }

    /** The description, then the technical name. */
    public static Caption of(Definition definition, String path) {
        Caption caption = new Caption(new Anchor(path, title(definition)), detail(definition));
        caption.setTitle(title(definition));
        return caption;
    }

    public static String title(Definition definition) {
        return definition.description().isBlank() ? definition.name().toString() : definition.description();
    }

    /** The technical name, unless that is the title. */
    public static String detail(Definition definition) {
        return definition.description().isBlank() ? "" : definition.name().toString();
    }
}
