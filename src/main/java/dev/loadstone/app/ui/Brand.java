package dev.loadstone.app.ui;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Span;

final class Brand extends Div {
    Brand() {
        super(new Image("assets/logo.svg", ""), new Span("Loadstone"));
        addClassName("brand");
    }
}
