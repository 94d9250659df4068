package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;

/** A list of named parts on the left, and the form of the chosen one on the right. */
final class PartList extends Div {
    private final Div list = Layouts.stack();
    private final Div form = Layouts.fill(Layouts.stack());

    PartList() {
        list.addClassName("part-list");
        form.addClassName("part-form");
        addClassNames("row", "fill", "stretched");
        add(list, form);
    }

    void setListVisible(boolean visible) {
        list.setVisible(visible);
    }

    void clearEntries() {
        list.removeAll();
    }

    void addEntry(String title, String detail, int problems, boolean chosen, Runnable onChoice) {
        NativeButton entry = new NativeButton();
        entry.add(Layouts.fill(new Caption(title, detail)));
        if (problems > 0) {
            entry.add(new StatusBadge(Tone.NEGATIVE, Formats.count(problems)));
        }
        entry.addClassName("list-entry");
        entry.setAriaLabel(title);
        entry.getElement().setAttribute("aria-pressed", String.valueOf(chosen));
        entry.addClickListener(click -> onChoice.run());
        list.add(entry);
    }

    void addAction(Button action) {
        list.add(action);
    }

    void showForm(Component... content) {
        form.removeAll();
        form.add(content);
    }
}
