package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;

/** One number with its label. */
public class Figure extends Div {
    private final Span value = new Span();

    public Figure(String label, String text) {
        this(Layouts.muted(label), text);
    }

    public Figure(GlossaryTerm label, String text) {
        this(label.explain(Layouts.muted(label.word())), text);
    }

    private Figure(Span label, String text) {
        value.addClassName("value");
        addClassName("figure");
        add(label, value);
        show(text);
    }

    public static Div row(Figure... figures) {
        Div row = new Div(figures);
        row.addClassName("figures");
        return row;
    }

    public final void show(String text) {
        value.setText(text);
    }
}
