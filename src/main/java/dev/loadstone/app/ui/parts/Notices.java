package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.notification.Notification;

/** Messages in the corner of the window. */
public final class Notices {
    private static final int SUCCESS_MILLIS = 4_000;
    private static final int FAILURE_MILLIS = 20_000;

    private Notices() {}

    public static void success(String text) {
        show(Tone.POSITIVE, new Span(text), SUCCESS_MILLIS);
    }

    public static void failure(String text) {
        show(Tone.NEGATIVE, new Span(text), FAILURE_MILLIS);
    }

    /** Only needed outside listeners: what a listener throws comes here by itself. */
    public static void failure(Throwable thrown) {
        Failure failure = Failure.of(thrown);
        if (UI.getCurrent() == null) {
            return;
        }
        if (failure.problems().size() < 2) {
            failure(failure.message());
            return;
        }
        UnorderedList problems = new UnorderedList();
        failure.problems().forEach(problem -> problems.add(new ListItem(problem.toString())));
        Span heading = new Span(Formats.count(failure.problems().size(), "problem"));
        show(Tone.NEGATIVE, Layouts.stack(heading, problems), FAILURE_MILLIS);
    }

    private static void show(Tone tone, Component content, int millis) {
        Notification notice = new Notification();
        Div row = Layouts.row(
                tone.icon().create(),
                Layouts.fill(content),
                Buttons.icon(VaadinIcon.CLOSE_SMALL, "Dismiss", notice::close));
        row.addClassNames("notice", tone.className());
        notice.add(row);
        notice.setPosition(Notification.Position.BOTTOM_END);
        notice.setDuration(millis);
        notice.setAssertive(tone == Tone.NEGATIVE);
        notice.open();
    }
}
