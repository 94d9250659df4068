package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.HasComponents;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.notification.Notification;

/** One message at a time, in a bar at the foot of the window. The page makes room for it, so it covers nothing. */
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
        UI ui = UI.getCurrent();
        Notification earlier = ComponentUtil.getData(ui, Notification.class);
        if (earlier != null) {
            earlier.close();
        }
        Notification notice = new Notification();
        ComponentUtil.setData(ui, Notification.class, notice);
        Bar bar = new Bar();
        bar.add(
                tone.icon().create(),
                Layouts.fill(content),
                Buttons.icon(VaadinIcon.CLOSE_SMALL, "Dismiss", notice::close));
        bar.addClassNames("row", "notice", tone.className());
        notice.add(bar);
        notice.setPosition(Notification.Position.BOTTOM_STRETCH);
        notice.setDuration(millis);
        notice.setAssertive(tone == Tone.NEGATIVE);
        notice.open();
    }

    @Tag("ls-notice-bar")
    @JsModule("context://assets/notice-bar.js")
    static final class Bar extends Component implements HasComponents {}
}
