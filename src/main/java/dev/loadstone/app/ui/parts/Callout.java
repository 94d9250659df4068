package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;

/** A message that stays in the page. */
public class Callout extends Div {
    public Callout(Tone tone, String text, Component... more) {
        Div content = Layouts.stack(new Span(text));
        content.add(more);
        add(tone.icon().create(), Layouts.fill(content));
        addClassNames("callout", tone.className());
    }
}
