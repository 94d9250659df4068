package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.service.dashboard.ObjectTitle;
import org.jspecify.annotations.Nullable;

/** What a cell of a {@link ReportTable} shows. It is a value, so that a table can tell which cells have changed. */
sealed interface ReportCell {
    ReportCell EMPTY = new Words("", "", null);

    Component render();

    static ReportCell of(String text) {
        return new Words(text, "", null);
    }

    static ReportCell of(String text, String detail) {
        return new Words(text, detail, null);
    }

    static ReportCell link(String text, String path) {
        return new Words(text, "", path);
    }

    /** The description, then the technical name. */
    static ReportCell of(ObjectTitle object, @Nullable String path) {
        return new Words(
                object.title(),
                object.description().isBlank() ? "" : object.name().toString(),
                path);
    }

    static ReportCell quiet(String text) {
        return new Toned(Tone.NEUTRAL, text);
    }

    static ReportCell badge(Tone tone, String word, @Nullable String path) {
        return new Badge(new StatusLook(tone, tone.icon(), word), "", path);
    }

    record Words(String text, String detail, @Nullable String path) implements ReportCell {
        @Override
        public Component render() {
            Component main = path == null ? new Span(text) : new Anchor(path, text);
            return withDetail(main, detail);
        }
    }

    record Toned(Tone tone, String text) implements ReportCell {
        @Override
        public Component render() {
            Span span = new Span(text);
            span.addClassNames("toned", tone.className());
            return span;
        }
    }

    record Badge(StatusLook look, String detail, @Nullable String path) implements ReportCell {
        @Override
        public Component render() {
            return withDetail(path == null ? look.badge() : new Anchor(path, look.badge()), detail);
        }
    }

    record Explained(GlossaryTerm term) implements ReportCell {
        @Override
        public Component render() {
            return term.label();
        }
    }

    /** A text over a bar that is filled to a share from 0 to 1. */
    record Bar(String text, double share) implements ReportCell {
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
