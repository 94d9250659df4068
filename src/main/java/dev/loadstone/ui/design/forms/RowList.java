package dev.loadstone.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Focusable;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.dom.Element;
import dev.loadstone.model.Name;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.Layouts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A list whose entries are edited in place, added, moved and removed. A long one shows its start until asked. */
final class RowList<T> extends Div {
    private static final int SHOWN_AT_FIRST = 50;

    private final Inputs inputs;
    private final String noun;
    private final Function<Entry<T>, List<Component>> cells;
    private final List<Entry<T>> entries = new ArrayList<>();
    private final Div heading = new Div();
    private final Button showAll = Buttons.inline("", () -> show(Integer.MAX_VALUE));
    private int limit = SHOWN_AT_FIRST;

    /** One value, with the line that edits it. */
    static final class Entry<T> {
        private T value;
        private @Nullable Div line;

        private Entry(T value) {
            this.value = value;
        }

        T get() {
            return value;
        }

        void set(T edited) {
            value = edited;
        }
    }

    /** A column's title and its width in a CSS grid. */
    record Heading(String title, String width) {}

    RowList(Inputs inputs, String noun, Function<Entry<T>, List<Component>> cells) {
        this.inputs = inputs;
        this.noun = noun;
        this.cells = cells;
        addClassName("row-list");
        heading.addClassNames("line", "heading");
        showAll.getStyle().set("align-self", "flex-start");
    }

    /** Also draws all lines anew. */
    void setHeadings(List<Heading> headings) {
        heading.removeAll();
        headings.forEach(each -> heading.add(new Span(each.title())));
        getStyle().set("--columns", headings.stream().map(Heading::width).collect(Collectors.joining(" ")) + " 6.25rem");
        setValues(values());
    }

    List<T> values() {
        return entries.stream().map(Entry::get).toList();
    }

    void setValues(List<T> values) {
        entries.clear();
        values.forEach(value -> entries.add(new Entry<>(value)));
        show(limit);
    }

    /** Whether an entry other than this one passes the test. */
    boolean anyOther(Entry<T> entry, Predicate<T> test) {
        return entries.stream().anyMatch(other -> !other.equals(entry) && test.test(other.value));
    }

    /** Adds at the end, as an edit, and puts the cursor into the last one. */
    void append(List<T> values) {
        values.forEach(value -> entries.add(new Entry<>(value)));
        show(Integer.MAX_VALUE);
        if (!values.isEmpty()
                && line(entries.get(entries.size() - 1)).getComponentAt(0) instanceof Focusable<?> first) {
            first.focus();
        }
        inputs.changed();
    }

    private void show(int most) {
        limit = most;
        List<Component> wanted = new ArrayList<>(List.of(heading));
        entries.stream().limit(limit).forEach(entry -> wanted.add(line(entry)));
        wanted.add(showAll);
        // Lines that keep their place stay attached, and so keep the focus.
        Set<Component> kept = new HashSet<>(wanted);
        getChildren().filter(child -> !kept.contains(child)).toList().forEach(this::remove);
        for (int index = 0; index < wanted.size(); index++) {
            Element element = wanted.get(index).getElement();
            if (index == getElement().getChildCount()
                    || !getElement().getChild(index).equals(element)) {
                getElement().insertChild(index, element);
            }
        }
        heading.setVisible(!entries.isEmpty());
        showAll.setText("Show all " + entries.size());
        showAll.setVisible(entries.size() > limit);
    }

    private Div line(Entry<T> entry) {
        if (entry.line == null) {
            Div controls = Layouts.row(
                    Buttons.icon(VaadinIcon.ANGLE_UP, "Move up", () -> move(entry, -1)),
                    Buttons.icon(VaadinIcon.ANGLE_DOWN, "Move down", () -> move(entry, 1)),
                    Buttons.icon(VaadinIcon.CLOSE_SMALL, "Remove the " + noun, () -> delete(entry)));
            controls.addClassName("controls");
            Div line = new Div(cells.apply(entry).toArray(Component[]::new));
            line.add(inputs.editorsOnly(controls));
            line.addClassName("line");
            entry.line = line;
        }
        return entry.line;
    }

    private void move(Entry<T> entry, int step) {
        int from = entries.indexOf(entry);
        if (from + step >= 0 && from + step < entries.size()) {
            Collections.swap(entries, from, from + step);
            show(from + step < limit ? limit : limit + 1);
            inputs.changed();
        }
    }

    private void delete(Entry<T> entry) {
        entries.remove(entry);
        show(limit);
        inputs.changed();
    }

    /** The stem, numbered if need be. */
    static Name freeName(String stem, Collection<Name> taken) {
        Name name = Name.of(stem);
        for (int number = 2; taken.contains(name); number++) {
            name = Name.of(stem + "_" + number);
        }
        return name;
    }
}
