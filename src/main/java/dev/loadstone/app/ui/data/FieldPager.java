package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;

/** Pages through the fields of a wide grid, since a browser takes seconds to draw hundreds of columns. */
final class FieldPager extends Div {
    private static final int PAGE_SIZE = 20;

    private final List<Field> fields;
    private final Runnable onTurn;
    private final Button previous = Buttons.icon(VaadinIcon.ANGLE_LEFT, "Previous fields", () -> turn(-1));
    private final Button next = Buttons.icon(VaadinIcon.ANGLE_RIGHT, "Next fields", () -> turn(1));
    private final Span position = Layouts.muted("");
    private int first;

    FieldPager(List<Field> fields, Runnable onTurn) {
        this.fields = fields;
        this.onTurn = onTurn;
        List<Name> names = Field.names(fields);
        addClassName("row");
        add(previous, position, next, Choices.adding("Find a field", names, name -> beginAt(names.indexOf(name))));
        setVisible(fields.size() > PAGE_SIZE);
        showPosition();
    }

    List<Field> page() {
        return fields.subList(first, end());
    }

    private int end() {
        return Math.min(first + PAGE_SIZE, fields.size());
    }

    private void turn(int pages) {
        beginAt(Math.max(0, first + pages * PAGE_SIZE));
    }

    private void beginAt(int index) {
        first = index;
        showPosition();
        onTurn.run();
    }

    private void showPosition() {
        position.setText("Fields " + (first + 1) + " to " + end() + " of " + Formats.count(fields.size()));
        previous.setEnabled(first > 0);
        next.setEnabled(end() < fields.size());
    }
}
