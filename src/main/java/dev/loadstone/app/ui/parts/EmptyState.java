package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;

/** Stands where there is nothing to show yet, and says what to do. It suits {@code Grid.setEmptyStateComponent}. */
public class EmptyState extends Div {
    public EmptyState(VaadinIcon icon, String heading, String advice, Component... actions) {
        super(icon.create(), new H2(heading), new Span(advice), Layouts.row(actions));
        addClassName("empty-state");
    }
}
