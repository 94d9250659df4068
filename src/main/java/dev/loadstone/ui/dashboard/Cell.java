package dev.loadstone.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.dashboard.Titled;
import dev.loadstone.ui.monitor.StatusLook;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.Term;
import dev.loadstone.ui.parts.Tone;
import org.jspecify.annotations.Nullable;

/** What a cell of a {@link ReportTable} shows. It is a value, so that a table can tell which cells have changed. */
sealed interface Cell {
    Cell EMPTY = new Words("", "", null);

    Component render();

    static Cell of(String text) {
        return new Words(text, "", null);
    }

    static Cell of(String text, String detail) {
        return new Words(text, detail, null);
    }

    static Cell link(String text, String path) {
        return new Words(text, "", path);
    }

    /** The description, then the technical name. */
    static Cell of(Titled object, @Nullable String path) {
        return new Words(
                object.title(),
                object.description().isBlank() ? "" : object.name().toString(),
                path);
    }

    static Cell quiet(String text) {
        return new Toned(Tone.NEUTRAL, text);
    }

    static Cell badge(Tone tone, String word, @Nullable String path) {
        return new Badge(new StatusLook(tone, tone.icon(), word), "", path);
    }

    record Words(String text, String detail, @Nullable String path) implements Cell {
        @Override
        public Component render() {
            Component main = path == null ? new Span(text) : new Anchor(path, text);
            return withDetail(main, detail);
        }
    }

    record Toned(Tone tone, String text) implements Cell {
        @Override
        public Component render() {
            Span span = new Span(text);
            span.addClassNames("toned", tone.className());
            return span;
        }
    }

    record Badge(StatusLook look, String detail, @Nullable String path) implements Cell {
        @Override
        public Component render() {
            return withDetail(path == null ? look.badge() : new Anchor(path, look.badge()), detail);
        }
    }

    record Explained(Term term) implements Cell {
        @Override
        public Component render() {
            return term.label();
        }
    }

    /** A text over a bar that is filled to a share from 0 to 1. */
    record Bar(String text, double share) implements Cell {
        @Override
        public Component render() {
            Div bar = new Div(text);
            bar.addClassName("filled-bar");
            bar.getStyle().set("--share", Math.round(share * 100) + "%");
            return bar;
        }
    }

    private static Component withDetail(Component main, String detail) {
        return detail.isEmpty() ? main : new Div(main, Layouts.muted(detail));
    }
}
