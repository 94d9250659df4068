package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;

/** A status as icon, word and colour. */
public class StatusBadge extends Span {
    public StatusBadge(Tone tone, String word) {
        this(tone, tone.icon(), word);
    }

    public StatusBadge(Tone tone, VaadinIcon icon, String word) {
        super(icon.create(), new Span(word));
        addClassNames("badge", tone.className());
    }
}
